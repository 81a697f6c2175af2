import { rendered } from '../../page/changes';
import { enter, leave } from '../../page/events';
import type { Widget } from './widget';

/** An editor keeps a model of its own. Most take a paste into it, and the others follow the browser's editing. */
async function replaceAll(control: HTMLElement, text: string): Promise<void> {
  enter(control);
  getSelection()?.selectAllChildren(control);
  document.dispatchEvent(new Event('selectionchange'));
  await rendered();
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  // Firefox ignores `clipboardData`, and has two options of its own instead.
  const contents = { clipboardData, dataType: 'text/plain', data: text };
  const paste = new ClipboardEvent('paste', { bubbles: true, cancelable: true, composed: true, ...contents });
  const isLeftToUs = text === '' || control.dispatchEvent(paste);
  // The command writes wherever the focus is.
  if (isLeftToUs && (control.getRootNode() as Document).activeElement === control)
    document.execCommand(text ? 'insertText' : 'delete', false, text);
  await rendered();
  leave(control);
}

/** A rich-text editor, which is given plain text. */
export const editor: Widget = {
  read(control) {
    const prompt = control.querySelector<HTMLElement>('[data-slate-placeholder]')?.innerText ?? '';
    return control.innerText.replace(prompt, '').replaceAll('\uFEFF', '').trim().replace(/\n+/g, '\n');
  },

  async write(control, { text }) {
    await replaceAll(control, text);
    return {};
  },

  remember(original) {
    const text = editor.read(original);
    return { restore: (control) => replaceAll(control, text) };
  },
};
