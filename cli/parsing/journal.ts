import { mkdir, readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod';
import { digest, type Replies } from '../../core/ensemble/clerk';
import { writeWhole } from '../files';

const entrySchema = z.object({ done: z.string().optional(), replies: z.record(z.string(), z.string()) });

/** What has been asked for one output file, so that a run that was stopped goes on from there. */
export interface Journal {
  isDone: boolean;
  replies: Replies;
  save(): Promise<void>;
  /** Drops the replies, which hold the candidate's data. */
  finish(content: string): Promise<void>;
}

/** `key` stands for the input's content and the settings. An output is done if it is what that key gave. */
export async function openJournal(output: string, key: string): Promise<Journal> {
  const path = join(dirname(output), '.mslef', `${basename(output)}.journal`);
  await mkdir(dirname(path), { recursive: true });
  const saved = await readFile(path, 'utf8')
    .then((text) => entrySchema.parse(JSON.parse(text)))
    .catch(() => undefined);
  const written = await readFile(output, 'utf8').catch(() => '');
  const replies = saved?.replies ?? {};
  const write = (entry: z.infer<typeof entrySchema>): void => writeWhole(path, JSON.stringify(entry));
  return {
    isDone: saved?.done === (await digest(key + written)),
    replies,
    save: async () => write({ replies }),
    finish: async (content) => write({ done: await digest(key + content), replies: {} }),
  };
}
