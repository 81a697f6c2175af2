import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generate, RENDERERS } from '../../cli/training/synth/generate';
import { paragraphsOf, plain, type Sheet } from '../../cli/training/synth/sheet';
import { pageCountOf, pdfs } from '../pdfs';

/** No model and no test has used it. */
const SEED = 90_210;
const CV_PAGES = 40;
const FOLDER_SIZES = [500, 2000];
const FORM_FIELDS = 500;
/** The formats that the generator does not write. */
const SAMPLES = ['resume.doc', 'resume.odt', 'resume.rtf', 'resume.md', 'scans/resume.png'];

export interface Inputs {
  scratch: string;
  /** Each resume's file, under a few words that describe it. */
  resumes: Record<string, string>;
  /** Folders of PDFs, by their number of files. */
  folders: Record<number, string>;
  longForm: string;
}

export async function writeInputs(scratch: string, source?: string): Promise<Inputs> {
  const resumes: Inputs['resumes'] = {};
  const short = await onePageResume();
  for (const [size, sheet] of Object.entries({ '1 page': short, [`${CV_PAGES} pages`]: await academicCv(short) }))
    for (const [extension, render] of Object.entries(RENDERERS)) {
      const file = join(scratch, `resume-${parseInt(size)}.${extension}`);
      writeFileSync(file, await render(sheet));
      resumes[`${size}, ${extension}`] = file;
    }
  for (const sample of SAMPLES) resumes[`1 page, ${sample.split('.').at(-1)}`] = join('test/samples', sample);

  const files = [];
  for await (const bytes of pdfs(source, SEED)) if (files.push(bytes) === Math.min(...FOLDER_SIZES)) break;
  const folders = Object.fromEntries(FOLDER_SIZES.map((size) => [size, join(scratch, `folder-${size}`)]));
  for (const [size, folder] of Object.entries(folders)) {
    mkdirSync(folder);
    for (let i = 0; i < Number(size); i++) writeFileSync(join(folder, `${i}.pdf`), files[i % files.length]!);
  }
  return { scratch, resumes, folders, longForm: longForm() };
}

async function onePageResume(): Promise<Sheet> {
  for (let index = 0; ; index++) {
    const { extension, language, bytes, sheet } = await generate(SEED, index);
    if (extension === 'pdf' && language === 'en' && (await pageCountOf(bytes)) === 1) return sheet;
  }
}

/** The resume, followed by as many publications as fill the pages. */
async function academicCv(resume: Sheet): Promise<Sheet> {
  const words = paragraphsOf(resume.blocks).flatMap(({ pieces }) =>
    pieces.flatMap(({ text }) => text.match(/\b[a-z]{4,}\b/g) ?? []),
  );
  const title = (i: number): string =>
    Array.from({ length: 8 + (i % 9) }, (_, at) => words[(i * 31 + at * (7 + i)) % words.length]).join(' ');
  const withPublications = (count: number): Sheet => ({
    ...resume,
    blocks: [
      ...resume.blocks,
      plain('other heading', '', { pieces: [{ text: 'Publications', bold: true }], space: 1 }),
      ...Array.from({ length: count }, (_, i) =>
        plain('other', `Okafor, T. and Lindqvist, M. (${2025 - (i % 35)}). On ${title(i)}. Examples ${i}, 1-${i + 9}.`),
      ),
    ],
  });
  const aPage = 1000 / (await pageCountOf(await RENDERERS.pdf(withPublications(1000))));
  return withPublications(Math.round(CV_PAGES * aPage));
}

/** The fields that a resume answers, among hundreds of questions that it does not. */
function longForm(): string {
  const answered = ['First name', 'Last name', 'Email', 'Phone', 'City', 'Current employer', 'Current job title'];
  const controls = [
    '<input>',
    '<textarea></textarea>',
    '<select><option></option><option>Yes</option><option>No</option></select>',
    '<input type="checkbox">',
  ];
  const questions = Array.from(
    { length: FORM_FIELDS - answered.length },
    (_, i) => `<p><label>Screening question ${i + 1} ${controls[i % controls.length]}</label></p>`,
  );
  const fields = answered.map((label) => `<p><label>${label} <input></label></p>`);
  return `<!doctype html><h1>Application</h1><form>${[...fields, ...questions].join('')}</form>`;
}
