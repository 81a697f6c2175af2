import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { TabView } from '@/core/extension/messages';

export function Choices({
  offered,
  onChoose,
}: {
  offered: TabView['offered'];
  onChoose: (key: string) => void;
}): JSX.Element {
  return (
    <ul class="choices">
      {offered.map(({ key, label, context }) => (
        <li key={key}>
          <button onClick={() => onChoose(key)}>
            {label || 'Unnamed file'}
            <span class="quiet">{context.replace(label, '')}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

/** Takes a file that is picked here, or dropped or pasted anywhere in the popup. Pasted text is a file with no name. */
export function FileInput({ onFile }: { onFile: (file: File) => void }): JSX.Element {
  useEffect(() => {
    const listening = new AbortController();
    const take = (event: Event, data: DataTransfer | null): void => {
      const text = data?.getData('text/plain');
      const file = data?.files[0] ?? (text ? new File([`\uFEFF${text}`], '') : undefined);
      if (!file || (event.target as Element).matches?.('textarea, input:not([type=file])')) return;
      event.preventDefault();
      onFile(file);
    };
    addEventListener('dragover', (event) => event.preventDefault(), listening);
    addEventListener('drop', (event) => take(event, event.dataTransfer), listening);
    document.addEventListener('paste', (event) => take(event, event.clipboardData), listening);
    return () => listening.abort();
  }, [onFile]);

  return (
    <label class="drop">
      Drop or paste a resume here, or <u>choose a file</u>
      <input type="file" onChange={({ currentTarget: { files } }) => files?.[0] && onFile(files[0])} />
    </label>
  );
}
