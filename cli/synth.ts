import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { toJsonResume } from '../core/resume/export/json-resume';
import { writeWhole } from './files';
import { generate } from './training/synth/generate';

/** Writes each resume, and its labels as JSON Resume. */
export async function synth({ count, seed, out }: { count: number; seed: number; out: string }): Promise<void> {
  await mkdir(out, { recursive: true });
  for (let index = 0; index < count; index++) {
    const { bytes, extension, language, truth } = await generate(seed, index);
    const path = join(out, `synthetic-${seed}-${String(index).padStart(5, '0')}`);
    const { meta, work, ...labels } = toJsonResume(truth);
    // A label must tell an ongoing job from one whose end is not stated.
    const gold = {
      ...labels,
      work: work.map((job, i) => ({ ...job, endDate: truth.work[i]?.end?.value })),
      meta: { department: meta.department, language, labelledBy: 'generated' },
    };
    await writeWhole(`${path}.${extension}`, bytes);
    await writeWhole(`${path}.gold.json`, `${JSON.stringify(gold, null, 2)}\n`);
  }
}
