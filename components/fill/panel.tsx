import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { toFiller } from '@/core/extension/filling/messages';

export function FillPanel({ tabId, jobId, name }: { tabId: number; jobId: string; name?: string }): JSX.Element {
  const [status, setStatus] = useState('');

  async function fill(): Promise<void> {
    try {
      const { filled, total } = await toFiller.sendMessage('fillTab', { tabId, jobId });
      setStatus(`Filled ${filled} of ${total} text fields. Check the form before you submit it.`);
    } catch (error) {
      setStatus(`The form could not be filled. ${(error as Error).message}`);
    }
  }

  return (
    <footer>
      <button onClick={fill}>Fill the form with {name ?? 'this resume'}</button>
      <p role="status">{status}</p>
    </footer>
  );
}
