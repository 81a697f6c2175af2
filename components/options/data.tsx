import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { parseSettingsFile, type Settings, toSettingsFile } from '@/core/ensemble/settings';
import { toWorker } from '@/core/extension/messages';
import { keyFor, SERVICES } from '@/core/extension/policy';
import { Row, Section } from './controls';
import { useForm } from './form';

interface Props {
  onImport: (settings: Settings) => void;
  onDeleted: () => Promise<void>;
}

export function Data({ onImport, onDeleted }: Props): JSX.Element {
  const { draft, check, report } = useForm();
  const picker = useRef<HTMLInputElement>(null);
  const dialog = useRef<HTMLDialogElement>(null);

  async function load(file: File): Promise<string> {
    const loaded = parseSettingsFile(await file.text());
    for (const service of SERVICES) {
      loaded[service].key ||= keyFor(loaded[service].url, draft[service]);
      // A file cannot consent for the user.
      loaded[service].allowHttpTo = draft[service].allowHttpTo;
    }
    onImport(loaded);
    return 'Imported. Check the settings, then save.';
  }

  async function download(): Promise<string> {
    const href = `data:application/json,${encodeURIComponent(toSettingsFile(check()))}`;
    Object.assign(document.createElement('a'), { href, download: 'mslef-settings.json' }).click();
    return 'Exported, without keys.';
  }

  async function deleteEverything(): Promise<string> {
    dialog.current?.close();
    await toWorker.sendMessage('deleteEverything');
    await onDeleted();
    return 'Everything was deleted.';
  }

  return (
    <Section id="data" intro="Resumes are forgotten when the browser closes. MSLEF collects no telemetry.">
      <div class="card rows">
        <Row
          label="Settings file"
          hint={
            <>
              Holds no keys. For your team, or for <code>mslef parse</code>.
            </>
          }
        >
          <div class="buttons">
            <button type="button" class="secondary" onClick={() => picker.current?.click()}>
              Import…
            </button>
            <button type="button" class="secondary" onClick={() => report(download)}>
              Export
            </button>
          </div>
          <input
            ref={picker}
            type="file"
            accept=".json"
            hidden
            onChange={({ currentTarget }) => {
              const file = currentTarget.files?.[0];
              if (file) report(() => load(file));
              // The same file can then be picked again.
              currentTarget.value = '';
            }}
          />
        </Row>
        <Row label="Delete everything" hint="Resumes, saved profiles, settings and keys.">
          <button type="button" class="secondary danger" onClick={() => dialog.current?.showModal()}>
            Delete everything…
          </button>
        </Row>
      </div>
      <dialog ref={dialog} class="card" aria-labelledby="delete-title" aria-describedby="delete-text">
        <h3 id="delete-title">Delete everything?</h3>
        <p id="delete-text" class="quiet">
          Every resume, saved profile, setting and key that MSLEF has in this browser is deleted. This cannot be undone.
        </p>
        <div class="buttons">
          <button type="button" class="secondary" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          <button type="button" class="secondary danger" onClick={() => report(deleteEverything)}>
            Delete
          </button>
        </div>
      </dialog>
    </Section>
  );
}
