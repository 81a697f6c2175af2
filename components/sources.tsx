import { FileText } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TabView } from '@/core/extension/messages';
import './sources.css';

interface ChoicesProps {
  offered: TabView['offered'];
  onChoose: (key: string) => void;
}

export function Choices({ offered, onChoose }: ChoicesProps): JSX.Element | null {
  if (offered.length === 0) return null;
  return (
    <ul class="choices">
      {offered.map(({ key, label, context }) => (
        <li key={key}>
          <button class="secondary" onClick={() => onChoose(key)}>
            <FileText size={16} />
            <span>
              {label || 'Unnamed file'}
              <small>{context.replace(label, '')}</small>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}

type OnFiles = (files: File[]) => void;

/**
 * Takes files that are dropped or pasted anywhere on the page. Pasted text is a file with no name. Gives whether files
 * are being dragged over the page.
 */
export function useDroppedFiles(onFiles: OnFiles): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const take = (event: Event, data: DataTransfer | null): void => {
      setOver(false);
      const isTyping = (event.target as Element).matches?.('textarea, input:not([type=file])');
      const text = isTyping ? '' : data?.getData('text/plain');
      const files = data?.files.length ? [...data.files] : text ? [new File([`\uFEFF${text}`], '')] : [];
      if (files.length === 0) return;
      event.preventDefault();
      onFiles(files);
    };
    const hover = (event: DragEvent): void => {
      event.preventDefault();
      setOver(event.dataTransfer?.types.includes('Files') ?? false);
    };
    addEventListener('dragover', hover, listening);
    addEventListener('dragleave', ({ relatedTarget }) => relatedTarget || setOver(false), listening);
    addEventListener('drop', (event) => take(event, event.dataTransfer), listening);
    document.addEventListener('paste', (event) => take(event, event.clipboardData), listening);
    return () => listening.abort();
  }, [onFiles]);
  return isOver;
}

interface FilePickerProps {
  onFiles: OnFiles;
  class: string;
  multiple?: boolean;
  children: ComponentChildren;
}

export function FilePicker({ onFiles, class: look, multiple, children }: FilePickerProps): JSX.Element {
  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.files?.length) onFiles([...input.files]);
    // Otherwise the same file could not be picked twice running.
    input.value = '';
  }
  return (
    <label class={`picker ${look}`}>
      {children}
      <input type="file" title="" multiple={multiple} onChange={pick} />
    </label>
  );
}
