import type { ComponentChildren, JSX } from 'preact';
import './picker.css';

interface FilePickerProps {
  onFiles: (files: File[]) => void;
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
