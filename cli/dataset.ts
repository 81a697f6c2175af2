import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, rm } from 'node:fs/promises';
import { extname, join, relative, resolve } from 'node:path';
import type { Settings } from '../core/ensemble/settings';
import { isResume } from '../core/reader/is-resume';
import { outputNames, writeWhole } from './files';
import { inTurn } from './labelled/each';
import { goldText, type Split, SPLITS } from './labelled/gold';
import { goldPathOf, hasLabels, type Labelled, listResumes, openLabelled, openResume } from './labelled/load';
import { originalsOf, peopleIn } from './labelled/people';
import { examplesOf } from './training/dataset/examples';
import { split } from './training/dataset/split';
import { type Teacher, teacherAt } from './training/dataset/teacher';

interface Options {
  out: string;
  method: Settings['method'] | 'both';
  seed: number;
  maxTokens: number;
  teacher?: string;
  teacherModel: string;
}

const LEFT_OUT = 'left-out.txt';

export async function dataset(paths: string[], options: Options): Promise<void> {
  const { out, method } = options;
  const files = await listResumes(paths);
  await claim(out, files);
  const teacher = options.teacher ? await teacherAt(options.teacher, options.teacherModel, out) : undefined;
  const leftOut: string[] = [];
  const outcomes = await inTurn(files, (file) =>
    label(file, teacher).catch((error: Error) => `${file}: ${error.message}`),
  );
  for (const failure of outcomes.filter((outcome) => typeof outcome === 'string')) {
    console.error(failure);
    leftOut.push(failure);
    process.exitCode = 1;
  }
  const resumes = outcomes.filter((outcome) => typeof outcome !== 'string');
  if (resumes.length === 0) throw new Error('No resume has labels. Put NAME.gold.json beside each, or give --teacher.');

  const originals = originalsOf(resumes);
  leftOut.push(
    ...resumes.flatMap(({ file }, i) => (originals[i] ? `${file}: nearly the same as ${originals[i].file}` : [])),
  );
  const splits = split(peopleIn(resumes.filter((_, i) => !originals[i])), options.seed);
  await mkdir(join(out, 'examples'), { recursive: true });
  for (const name of SPLITS) {
    const made = splits[name].map((resume) =>
      examplesOf(resume, method === 'both' ? ['segments', 'paper'] : [method], options.maxTokens),
    );
    const rows = made.flatMap(({ examples }) => examples.map((example) => `${JSON.stringify(example)}\n`));
    leftOut.push(...made.flatMap((each) => each.leftOut));
    await writeWhole(join(out, 'examples', `${name}.jsonl`), rows.join(''));
    await writeSplit(join(out, name), name, splits[name]);
    console.log(`${name}: ${splits[name].length} resumes, ${rows.length} examples`);
  }
  await writeWhole(join(out, LEFT_OUT), leftOut.map((line) => `${line}\n`).join(''));
  if (leftOut.length > 0)
    console.log(`${leftOut.length} files or examples were left out. ${join(out, LEFT_OUT)} says why.`);
}

/** The splits are written anew each time, so the folder must hold nothing that could be lost. */
async function claim(out: string, inputs: string[]): Promise<void> {
  const inside = inputs.find((file) => !relative(resolve(out), resolve(file)).startsWith('..'));
  if (inside) throw new Error(`${inside} is inside --out. Keep the data set apart from its inputs.`);
  await mkdir(out, { recursive: true });
  if (existsSync(join(out, LEFT_OUT))) return;
  if ((await readdir(out)).length > 0) throw new Error(`${out} holds other files. Give --out a new folder.`);
  await writeWhole(join(out, LEFT_OUT), '');
}

async function label(file: string, teacher?: Teacher): Promise<Labelled> {
  if (hasLabels(file)) return openLabelled(file);
  const opened = await openResume(file);
  if (!isResume(opened.document, opened.reading.resume)) throw new Error('This does not look like a resume.');
  if (!teacher) throw new Error('It has no NAME.gold.json beside it, and no --teacher was given.');
  return teacher(opened);
}

/** Copies the resumes with their labels, for `mslef calibrate` and `mslef eval`. */
async function writeSplit(folder: string, name: Split, resumes: Labelled[]): Promise<void> {
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder);
  const names = outputNames(resumes.map(({ file }) => file));
  for (const [i, { file, gold }] of resumes.entries()) {
    const copy = join(folder, names[i] + extname(file));
    await copyFile(file, copy);
    await writeWhole(goldPathOf(copy), goldText({ ...gold, meta: { ...gold.meta, split: name } }));
  }
}
