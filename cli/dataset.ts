import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, rm } from 'node:fs/promises';
import { extname, join, relative, resolve } from 'node:path';
import { z } from 'zod';
import type { Settings } from '../core/ensemble/settings';
import { outputNames, readJson, writeWhole } from './files';
import { goldText, type Split, SPLITS } from './labelled/gold';
import { goldPathOf, type Labelled, listResumes } from './labelled/load';
import { peopleIn } from './labelled/people';
import { examplesOf } from './training/dataset/examples';
import { gather } from './training/dataset/gather';
import { split } from './training/dataset/split';
import { teacherAt } from './training/dataset/teacher';

interface Options {
  out: string;
  method: Settings['method'] | 'both';
  seed: number;
  maxTokens: number;
  teacher?: string;
  teacherModel: string;
}

/** The split of every resume that the folder has held. */
const LEDGER = 'splits.json';

export async function dataset(paths: string[], options: Options): Promise<void> {
  const { out, method } = options;
  const files = await listResumes(paths);
  const teacher = options.teacher ? teacherAt(options.teacher, options.teacherModel) : undefined;
  await claim(out, files);
  const { resumes, passedOver, failures } = await gather(files, out, teacher);
  for (const failure of failures) console.error(failure);
  if (failures.length > 0) process.exitCode = 1;
  if (resumes.length === 0) throw new Error('No resume has labels.');

  const ledger = await readJson(join(out, LEDGER), z.record(z.string(), z.enum(SPLITS)));
  const splits = split(peopleIn(resumes), options.seed, ledger);
  for (const name of SPLITS) for (const { id } of splits[name]) ledger[id] = name;
  writeWhole(join(out, LEDGER), JSON.stringify(ledger));

  const leftOut = [...failures, ...passedOver];
  await mkdir(join(out, 'examples'), { recursive: true });
  for (const name of SPLITS) {
    const made = splits[name].map((resume) =>
      examplesOf(resume, method === 'both' ? ['segments', 'paper'] : [method], options.maxTokens),
    );
    const rows = made.flatMap(({ examples }) => examples.map((example) => `${JSON.stringify(example)}\n`));
    leftOut.push(...made.flatMap((each) => each.leftOut));
    writeWhole(join(out, 'examples', `${name}.jsonl`), rows.join(''));
    await writeSplit(join(out, name), name, splits[name]);
    console.log(`${name}: ${splits[name].length} resumes, ${rows.length} examples`);
  }
  const reasons = join(out, 'left-out.txt');
  writeWhole(reasons, leftOut.map((line) => `${line}\n`).join(''));
  if (leftOut.length > 0) console.log(`${leftOut.length} files or examples were left out. ${reasons} says why.`);
}

/** The splits' folders are written anew each time, so they must hold nothing that could be lost. */
async function claim(out: string, inputs: string[]): Promise<void> {
  const inside = inputs.find((file) => !relative(resolve(out), resolve(file)).startsWith('..'));
  if (inside) throw new Error(`${inside} is inside --out. Keep the data set apart from its inputs.`);
  await mkdir(out, { recursive: true });
  if (existsSync(join(out, LEDGER))) return;
  if ((await readdir(out)).length > 0) throw new Error(`${out} holds other files. Give --out a new folder.`);
  writeWhole(join(out, LEDGER), '{}');
}

/** Copies the resumes with their labels, for `mslef calibrate` and `mslef eval`. */
async function writeSplit(folder: string, name: Split, resumes: Labelled[]): Promise<void> {
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder);
  const names = outputNames(resumes.map(({ file }) => file));
  for (const [i, { file, gold }] of resumes.entries()) {
    const copy = join(folder, names[i] + extname(file));
    await copyFile(file, copy);
    writeWhole(goldPathOf(copy), goldText({ ...gold, meta: { ...gold.meta, split: name } }));
  }
}
