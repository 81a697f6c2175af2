import type { InputHTMLAttributes, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type PresetName, PRESETS, withPreset } from '@/core/ensemble/presets';
import { parseSettings, parseSettingsFile, type Settings, toSettingsFile } from '@/core/ensemble/settings';
import { askToReach } from '@/core/extension/hosts';
import { saveSettings } from '@/core/extension/settings-store';
import './options.css';

export function Options({ saved }: { saved: Settings }): JSX.Element {
  const [draft, setDraft] = useState(saved);
  const [status, setStatus] = useState('');
  const [replacements, setReplacements] = useState(0);
  const { gateway, models, gemini } = draft;

  const preset = (Object.keys(PRESETS) as PresetName[]).find(
    (name) => JSON.stringify(withPreset(draft, name)) === JSON.stringify(draft),
  );

  /** The inputs keep their own text, so the form is made anew. */
  function replace(settings: Settings): void {
    setDraft(settings);
    setReplacements(replacements + 1);
  }

  function edit(change: Partial<Settings>): void {
    setDraft({ ...draft, ...change });
    setStatus('');
  }
  const editModel = (index: number, change: Partial<Settings['models'][number]>): void =>
    edit({ models: models.map((model, i) => (i === index ? { ...model, ...change } : model)) });

  async function reporting(action: () => Promise<string>): Promise<void> {
    setStatus(await action().catch((error: Error) => `Nothing was changed. ${error.message}`));
  }

  async function save(): Promise<string> {
    const settings = parseSettings(draft);
    const urls = [settings.gateway.url, settings.gemini.key && settings.gemini.url].filter(Boolean);
    const [allowed] = await Promise.all([urls.length === 0 || askToReach(...urls), saveSettings(settings)]);
    return allowed ? 'Saved.' : 'Saved, but access to the gateway was refused. Save again to be asked again.';
  }

  async function load(file: File): Promise<string> {
    const loaded = parseSettingsFile(await file.text());
    // A key stays only with the address that it was entered for.
    if (loaded.gateway.url === gateway.url) loaded.gateway.key ||= gateway.key;
    if (loaded.gemini.url === gemini.url) loaded.gemini.key ||= gemini.key;
    replace(loaded);
    return 'Imported. Check the settings, then save.';
  }

  function download(): void {
    const href = `data:application/json,${encodeURIComponent(toSettingsFile(draft))}`;
    Object.assign(document.createElement('a'), { href, download: 'mslef-settings.json' }).click();
  }

  return (
    <main>
      <h1>MSLEF options</h1>
      <form
        key={replacements}
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          void reporting(save);
        }}
      >
        <fieldset>
          <legend>Gateway</legend>
          <p class="quiet">
            Resumes are sent to this OpenAI-compatible server. Leave it empty to read them on this device alone.
          </p>
          <Input
            label="Gateway URL"
            type="url"
            placeholder="https://gateway.example.org/v1"
            value={gateway.url}
            onChange={(url) => edit({ gateway: { ...gateway, url } })}
          />
          <Input
            label="Gateway key"
            type="password"
            value={gateway.key}
            onChange={(key) => edit({ gateway: { ...gateway, key } })}
          />
          <Input
            label="Seconds to wait for a reply"
            type="number"
            value={gateway.timeoutSeconds}
            onChange={(seconds) => edit({ gateway: { ...gateway, timeoutSeconds: Number(seconds) } })}
          />
        </fieldset>
        <fieldset>
          <legend>Models</legend>
          <p class="quiet">
            Each model's name on the gateway, and the weight of its vote. A model with weight 0 is not asked.
          </p>
          <label>
            Preset
            <select onChange={({ currentTarget }) => replace(withPreset(draft, currentTarget.value as PresetName))}>
              {!preset && <option>Custom</option>}
              {Object.entries(PRESETS).map(([name, { label }]) => (
                <option key={name} value={name} selected={name === preset}>
                  {label}
                </option>
              ))}
            </select>
          </label>
          {models.map(({ name, weight }, i) => (
            <div class="model" key={i}>
              <Input label={`Model ${i + 1}`} value={name} onChange={(value) => editModel(i, { name: value })} />
              <Input
                label={`Weight ${i + 1}`}
                type="number"
                value={weight}
                onChange={(value) => editModel(i, { weight: Number(value) })}
              />
            </div>
          ))}
        </fieldset>
        <fieldset>
          <legend>Arbiter</legend>
          <p class="quiet">
            With a Gemini key, the lines of a job or degree on which the models disagree go to Google, without the
            candidate's name, email or phone. Google trains on what its free tier receives, so use a paid key.
          </p>
          <Input
            label="Gemini key"
            type="password"
            value={gemini.key}
            onChange={(key) => edit({ gemini: { ...gemini, key } })}
          />
          <Input
            label="Gemini model"
            value={gemini.model}
            onChange={(model) => edit({ gemini: { ...gemini, model } })}
          />
          <Input
            label="Gemini URL"
            type="url"
            value={gemini.url}
            onChange={(url) => edit({ gemini: { ...gemini, url } })}
          />
          <Input
            label="Or a model on the gateway"
            value={draft.arbiterModel}
            onChange={(arbiterModel) => edit({ arbiterModel })}
          />
        </fieldset>
        <div class="actions">
          <button>Save</button>
          <p role="status">{status}</p>
        </div>
      </form>
      <fieldset>
        <legend>Settings file</legend>
        <p class="quiet">
          The file holds no keys. The command line reads it with <code>--config</code>.
        </p>
        <div class="actions">
          <button class="plain" onClick={download}>
            Export
          </button>
          <input
            type="file"
            aria-label="Import a settings file"
            accept=".json"
            onChange={({ currentTarget: { files } }) => {
              const file = files?.[0];
              if (file) void reporting(() => load(file));
            }}
          />
        </div>
      </fieldset>
    </main>
  );
}

interface InputProps {
  label: string;
  value: string | number;
  type?: 'url' | 'password' | 'number';
  placeholder?: string;
  onChange: (value: string) => void;
}

/** The text is the browser's to keep, since a number that is half typed is not a number yet. */
function Input({ label, value, onChange, ...attributes }: InputProps): JSX.Element {
  return (
    <label>
      {label}
      <input
        {...(attributes as InputHTMLAttributes<HTMLInputElement>)}
        step="any"
        autocomplete="off"
        spellcheck={false}
        defaultValue={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
