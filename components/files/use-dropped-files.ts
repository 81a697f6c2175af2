import { useEffect, useState } from 'preact/hooks';

/**
 * Takes files that are dropped or pasted anywhere on the page. Pasted text is a file with no name. Gives whether files
 * are being dragged over the page.
 */
export function useDroppedFiles(onFiles: (files: File[]) => void): boolean {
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
