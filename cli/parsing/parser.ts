import { availableParallelism } from 'node:os';
import type { Settings } from '../../core/ensemble/settings';
import type { parseBytes } from './parse-bytes';

/** A thread takes as long to start as this many files take to parse. */
const FILES_A_THREAD = 8;
/** So that a thread never waits for the disk. */
const WAITING_A_THREAD = 4;

export interface Parser {
  parse: typeof parseBytes;
  /** How many files to have open, which keeps it busy and memory flat. */
  atOnce: number;
  close?: () => Promise<void>;
}

/** A thread for each core, where there are enough files. With a gateway, that is the limit and one thread is enough. */
export async function parserFor(files: number, { gateway }: Settings): Promise<Parser> {
  const threads = Math.min(availableParallelism(), Math.floor(files / FILES_A_THREAD));
  if (gateway.url || threads < 2)
    return { parse: (await import('./parse-bytes')).parseBytes, atOnce: gateway.url ? gateway.connections : 1 };

  const { Tinypool } = await import('tinypool');
  const pool = new Tinypool({
    filename: import.meta.resolve('#thread'),
    name: 'parseBytes',
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: 2,
  });
  return { parse: (task) => pool.run(task), atOnce: WAITING_A_THREAD * threads, close: () => pool.destroy() };
}
