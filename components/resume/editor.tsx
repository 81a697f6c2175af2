import { Check, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { toWorker } from '@/core/extension/messages';
import { lineOf } from '@/core/resume/corrections/entries';
import type { Cell } from '@/core/resume/corrections/sheet';
import { DEPARTMENTS } from '@/core/resume/departments';
import { adderOf } from './actions';
import { useDesk } from './desk';
import { LABELS, spelled } from './wording';

interface EditorProps {
  cell: Cell;
  /** The text is a new item of a list, which has no place yet. */
  isNew?: boolean;
}

/** Takes the place of a value while it is typed. Enter saves, and Escape gives up. */
export function Editor({ cell, isNew }: EditorProps): JSX.Element {
  const desk = useDesk();
  const { place, field, within } = cell;
  const shown = cell.verdict ?? cell.voted;
  const initial = shown ? spelled(field, shown.value) : '';
  const [text, setText] = useState(initial);
  const [problem, setProblem] = useState('');
  const form = useRef<HTMLFormElement>(null);
  const hasLeft = useRef(false);
  const id = useId();

  useLayoutEffect(() => {
    const box = form.current?.querySelector<HTMLTextAreaElement | HTMLSelectElement>('textarea, select');
    box?.focus();
    if (box && 'select' in box) box.select();
  }, []);

  /** `to` is the place that gets the focus, unless the user has taken that elsewhere. */
  function leave(to = shown ? place : adderOf(cell)): void {
    hasLeft.current = true;
    if (form.current?.matches(':focus-within')) desk.focus(to);
    desk.edit((editing) => (editing === place ? undefined : editing));
  }

  function save(): void {
    if (!text.trim()) return shown ? setProblem('To remove the value, cancel and choose Remove.') : leave();
    const near = shown?.source?.line ?? (within && lineOf(within.entry));
    toWorker
      .sendMessage('correctByTyping', {
        jobId: desk.job.id,
        within,
        field,
        place: isNew ? undefined : place,
        text,
        near,
      })
      .then(leave, ({ message }: Error) => setProblem(message));
  }

  /** What was typed is not lost to a click elsewhere, such as on Fill. A look at another window changes nothing. */
  function onFocusOut({ relatedTarget }: FocusEvent): void {
    if (hasLeft.current || !document.hasFocus() || form.current?.contains(relatedTarget as Node | null)) return;
    if (text === initial) leave();
    else save();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === 'Escape') leave();
    else if (event.key === 'Enter' && !(event.target instanceof HTMLButtonElement)) save();
    else return;
    event.preventDefault();
  }

  const control = {
    id,
    value: text,
    'aria-invalid': problem !== '',
    'aria-describedby': problem ? `${id}-problem` : undefined,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => setText(currentTarget.value),
  };
  return (
    <form ref={form} class="editor" onKeyDown={onKeyDown} onFocusOut={onFocusOut}>
      <label for={id}>{LABELS[field]}</label>
      {field === 'department' ? (
        <select {...control}>
          {!shown && <option value="">Choose one</option>}
          {DEPARTMENTS.map((department) => (
            <option key={department}>{spelled(field, department)}</option>
          ))}
        </select>
      ) : (
        <textarea {...control} rows={1} spellcheck={false} />
      )}
      <button type="button" class="icon" aria-label="Save" title="Save (Enter)" onClick={save}>
        <Check size={14} strokeWidth={2.5} />
      </button>
      <button type="button" class="ghost icon" aria-label="Cancel" title="Cancel (Esc)" onClick={() => leave()}>
        <X size={14} />
      </button>
      {problem && (
        <p id={`${id}-problem`} role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}
