import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { toWorker } from '@/core/extension/messages';
import './confirm.css';

export interface Question {
  title: string;
  text: string;
  /** The label of the button that does it. */
  deed: string;
  run: () => Promise<unknown>;
}

export const DELETE_EVERYTHING: Question = {
  title: 'Delete everything?',
  text: 'This deletes every resume, file, correction and profile, the remembered form choices, and your settings and keys. It cannot be undone.',
  deed: 'Delete everything',
  run: () => toWorker.sendMessage('deleteEverything'),
};

/** Asks before something that cannot be undone, and stays open if that fails. */
export function Confirm({ question, onClose }: { question: Question; onClose: () => void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [problem, setProblem] = useState('');
  const close = (): void => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="card confirm" aria-labelledby="question" aria-describedby="stakes" onClose={onClose}>
      <h2 id="question">{question.title}</h2>
      <p id="stakes" class="quiet">
        {question.text}
      </p>
      {problem && (
        <p class="notice danger" role="alert">
          {problem}
        </p>
      )}
      <div>
        <button type="button" class="secondary" onClick={close}>
          Cancel
        </button>
        <button
          type="button"
          class="secondary danger"
          onClick={() => question.run().then(close, ({ message }: Error) => setProblem(message))}
        >
          {question.deed}
        </button>
      </div>
    </dialog>
  );
}
