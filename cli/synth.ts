import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { writeWhole } from './files';
import { goldText, toGold } from './labelled/gold';
import { generate } from './training/synth/generate';

/** Writes each resume, and its labels as JSON Resume. */
export async function synth({ count, seed, out }: { count: number; seed: number; out: string }): Promise<void> {
  await mkdir(out, { recursive: true });
  for (let index = 0; index < count; index++) {
    const { bytes, extension, language, truth } = await generate(seed, index);
    const path = join(out, `synthetic-${seed}-${String(index).padStart(5, '0')}`);
    const gold = toGold(truth, { language, labelledBy: 'generated', synthetic: true });
    writeWhole(`${path}.${extension}`, bytes);
    writeWhole(`${path}.gold.json`, goldText(gold));
  }
}
