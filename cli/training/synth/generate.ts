import { mix } from '../../../core/reader/model/hash';
import { DEPARTMENTS } from '../../../core/resume/departments';
import type { Claim, Resume } from '../../../core/resume/schema';
import { chooseDesign } from './compose/design';
import { composeResume } from './compose/resume';
import { ENGLISH } from './content/english';
import { FRENCH } from './content/french';
import { GERMAN } from './content/german';
import { SPANISH } from './content/spanish';
import { Writer } from './content/writer';
import { Random } from './random';
import { renderDocx } from './render/docx';
import { renderHtml } from './render/html';
import { fitsPdf, renderPdf } from './render/pdf';
import { renderText } from './render/text';
import { paragraphsOf, type Sheet } from './sheet';

export const LANGUAGES = [ENGLISH, GERMAN, FRENCH, SPANISH];
export const RENDERERS = { pdf: renderPdf, docx: renderDocx, html: renderHtml, txt: renderText };

export interface Synthetic {
  extension: keyof typeof RENDERERS;
  language: string;
  bytes: Uint8Array;
  sheet: Sheet;
  truth: Resume<Claim>;
}

/** The resume with this number under this seed. It does not depend on the ones before it. */
export async function generate(seed: number, index: number): Promise<Synthetic> {
  const random = new Random(mix(mix(0, seed), index) >>> 0);
  const language = random.chance(0.64) ? ENGLISH : random.pick(LANGUAGES);
  const wanted = random.oneOf<Synthetic['extension']>(
    [12, () => 'pdf'],
    [4, () => 'docx'],
    [1.5, () => 'html'],
    [2, () => 'txt'],
  );
  const writer = new Writer(random, language, DEPARTMENTS[index % DEPARTMENTS.length]!);
  const { sheet, truth } = composeResume(chooseDesign(writer, wanted === 'txt'));
  const fits = paragraphsOf(sheet.blocks).every(({ pieces, right = [] }) =>
    [...pieces, ...right].every(({ text }) => fitsPdf(text)),
  );
  const extension = wanted === 'pdf' && !fits ? 'docx' : wanted;
  return { extension, language: language.code, bytes: await RENDERERS[extension](sheet), sheet, truth };
}
