import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { parseSettingsFile, type Settings, toSettingsFile } from '@/core/ensemble/settings';
import { keyFor, SERVICES } from '@/core/extension/policy';
import { Confirm, DELETE_EVERYTHING } from '../confirm';
import { Row, Section } from './controls';
import { useForm } from './form';

export function Data({ onImport }: { onImport: (settings: Settings) => void }): JSX.Element {
  const { draft, check, report } = useForm();
  const picker = useRef<HTMLInputElement>(null);
  const [isAsking, setAsking] = useState(false);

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
          <button type="button" class="secondary danger" onClick={() => setAsking(true)}>
            Delete everything…
          </button>
        </Row>
      </div>
      {isAsking && <Confirm question={DELETE_EVERYTHING} onClose={() => setAsking(false)} />}
    </Section>
  );
}
