import pLimit from 'p-limit';
import { useEffect, useState } from 'preact/hooks';
import { storage } from 'wxt/utils/storage';
import { onWipe } from '@/core/extension/wipe-news';
import { giveFile } from '../files/give';

/** A file that is waiting, being read, or has failed. */
interface Arrival {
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
/** Ends when the user deletes everything. */
let era = new AbortController();

/** Only this page has the files that wait their turn. If it goes, the next one names them. */
const queued = new Set<Arrival>();
const unread = storage.defineItem<Arrival[]>('session:unread', { fallback: [] });
const LEFT = 'The review page was closed or reloaded before this was read. Add it again.';

/** Has files parsed, and shows the first of each batch that is a resume. */
export function useIntake(): Intake {
  const [arrivals, setArrivals] = useState<Arrival[]>([]);
  const [total, setTotal] = useState(0);
  const add = (more: Arrival[]): void => setArrivals((all) => [...all, ...more]);
  const dismiss = (ticket: string): void => setArrivals((all) => all.filter((each) => each.ticket !== ticket));
  const fail = (ticket: string, problem: string): void =>
    setArrivals((all) => all.map((each) => (each.ticket === ticket ? { ...each, problem } : each)));

  useEffect(() => {
    void unread.getValue().then(async (left) => {
      add(left.map((arrival) => ({ ...arrival, problem: LEFT })));
      await unread.removeValue();
    });
    addEventListener('pagehide', () => {
      if (queued.size > 0) void unread.setValue([...queued]);
    });
    return onWipe('begun', () => {
      era.abort();
      era = new AbortController();
      inTurn.clearQueue();
      queued.clear();
      setArrivals([]);
    });
  }, []);

  function take(files: File[]): void {
    const isBusy = inTurn.activeCount > 0;
    setTotal((earlier) => (isBusy ? earlier : 0) + files.length);
    const shownAtDrop = location.hash;
    let isFirst = true;
    for (const file of files) {
      const arrival = { ticket: crypto.randomUUID(), name: file.name || 'Pasted text' };
      add([arrival]);
      queued.add(arrival);
      inTurn(async () => {
        queued.delete(arrival);
        const jobId = await giveFile(file, arrival.ticket, era.signal);
        dismiss(arrival.ticket);
        // A scan takes a while, and the user may have turned to another resume, or be typing.
        if (isFirst && location.hash === shownAtDrop && !document.querySelector('.editor')) location.hash = jobId;
        isFirst = false;
      }).catch(({ message }: Error) => fail(arrival.ticket, message));
    }
  }

  return { arrivals, total, take, dismiss };
}
