import pLimit from 'p-limit';
import { useState } from 'preact/hooks';
import { send } from '@/core/capture/download';
import { toWorker } from '@/core/extension/messages';

/** A file that is waiting, being read, or has failed. */
export interface Arrival {
  ticket: string;
  name: string;
  problem?: string;
}

export interface Intake {
  arrivals: Arrival[];
  /** How many files have come since there were last none to wait for. */
  total: number;
  take: (files: File[]) => void;
  dismiss: (ticket: string) => void;
}

/** The worker reads one file at a time, so more in flight would only fill its memory. */
const inTurn = pLimit(2);

/** Has files parsed, and calls `onFirst` with the first of each batch that is a resume. */
export function useIntake(onFirst: (jobId: string) => void): Intake {
  const [arrivals, setArrivals] = useState<Arrival[]>([]);
  const [total, setTotal] = useState(0);
  const dismiss = (ticket: string): void => setArrivals((all) => all.filter((each) => each.ticket !== ticket));
  const fail = (ticket: string, problem: string): void =>
    setArrivals((all) => all.map((each) => (each.ticket === ticket ? { ...each, problem } : each)));

  function take(files: File[]): void {
    const batch = files.map((file) => ({ file, ticket: crypto.randomUUID(), name: file.name || 'Pasted text' }));
    const isBusy = inTurn.activeCount > 0;
    setTotal((earlier) => (isBusy ? earlier : 0) + files.length);
    setArrivals((all) => [...all, ...batch.map(({ ticket, name }) => ({ ticket, name }))]);
    let isFirst = true;
    for (const { file, ticket } of batch)
      inTurn(async () => {
        const jobId = await toWorker.sendMessage('parseGiven', { ticket, file: await send(file) });
        dismiss(ticket);
        if (isFirst) onFirst(jobId);
        isFirst = false;
      }).catch(({ message }: Error) => fail(ticket, message));
  }

  return { arrivals, total, take, dismiss };
}

/** Forgets the files that have not been started. */
export const cancelIntake = (): void => inTurn.clearQueue();
