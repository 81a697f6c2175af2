import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

export interface Question {
  title: string;
  text: string;
  /** The label of the button that does it. */
  deed: string;
  run: () => unknown;
}

/** Asks before something that cannot be undone. */
export function Confirm({ question, onClose }: { question: Question; onClose: () => void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="card confirm" aria-labelledby="question" onClose={onClose}>
      <h2 id="question">{question.title}</h2>
      <p class="quiet">{question.text}</p>
      <form method="dialog">
        <button class="secondary">Cancel</button>
        <button class="secondary danger" onClick={question.run}>
          {question.deed}
        </button>
      </form>
    </dialog>
  );
}
