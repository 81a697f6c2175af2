import { existsSync } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import pLimit from 'p-limit';
import { z } from 'zod';
import type { Replies } from '../core/ensemble/clerk';
import { writeWhole } from './files';

const entrySchema = z.object({ key: z.string(), isDone: z.boolean(), replies: z.record(z.string(), z.string()) });

/** What has been asked for one output file, so that a run that was stopped goes on from there. */
export interface Journal {
  isDone: boolean;
  replies: Replies;
  /** A finished file's replies are dropped. */
  save(isDone?: boolean): Promise<void>;
}

/** `key` stands for the input's content and the settings. Under another key, the output is not done. */
export async function openJournal(output: string, key: string): Promise<Journal> {
  const path = join(dirname(output), '.mslef', `${basename(output)}.journal`);
  await mkdir(dirname(path), { recursive: true });
  const saved = await readFile(path, 'utf8')
    .then((text) => entrySchema.parse(JSON.parse(text)))
    .catch(() => undefined);
  const replies = saved?.replies ?? {};
  const inTurn = pLimit(1);
  return {
    isDone: saved?.key === key && saved.isDone && existsSync(output),
    replies,
    save: (isDone = false) =>
      inTurn(() => writeWhole(path, JSON.stringify({ key, isDone, replies: isDone ? {} : replies }))),
  };
}
