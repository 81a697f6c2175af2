import { readDocument } from '../../../core/document/read';
import { firstLabelOf, partOf, ROLES, TAGGED_ROLES, type Tagger, TAGS } from '../../../core/reader/labels';
import { KIND, Lexicon } from '../../../core/reader/lexicon';
import { lineFeatures } from '../../../core/reader/line-features';
import { mix } from '../../../core/reader/model/hash';
import type { Table } from '../../../core/reader/model/table';
import type { View } from '../../../core/reader/view';
import { wordFeatures } from '../../../core/reader/word-features';
import type { Claim, Resume } from '../../../core/resume/schema';
import { host } from '../../host';
import { generate } from '../synth/generate';
import type { Piece } from '../synth/sheet';
import { align, type Labelled } from './align';
import type { Sequence } from './train-crf';

export interface Example extends Labelled {
  truth: Resume<Claim>;
}

/** Generated files, read back as any other file is. */
export async function makeExamples(seed: number, count: number): Promise<Example[]> {
  const examples: Example[] = [];
  for (let index = 0; index < count; index++) {
    const { bytes, sheet, truth } = await generate(seed, index);
    const labelled = align(sheet, await readDocument(bytes, host));
    if (labelled) examples.push({ ...labelled, truth });
  }
  return examples;
}

/** Real resumes are full of words that the lexicon lacks, and the generator's all come from it. */
export function forgetfulLexicon(table: Table, seed: number, strangeness = 1): Lexicon {
  const share = strangeness * [0.05, 0.2, 0.35, 0.5][seed % 4]!;
  return new Lexicon(table, (key, kinds) => {
    // The lexicon has nearly all of these, and all marks and small words.
    const isWellCovered = kinds === 0 || kinds & (KIND.school | KIND.degree | KIND.role | KIND.region | KIND.language);
    return (mix(seed, key) & 0xff) < share * (isWellCovered ? 0x30 : 0x100);
  });
}

export function lineSequence(view: View, { roles }: Labelled): Sequence {
  return {
    features: lineFeatures(view).map((item) => Int32Array.from(item)),
    labels: roles.map((role) => ROLES.indexOf(role)),
  };
}

/** A tagger also gets a few lines that are not its own, as it will when the line model is unsure. */
export function wordSequence(tagger: Tagger, view: View, { roles, pieces }: Labelled): Sequence {
  const isOwn = (line: number): boolean => TAGGED_ROLES[tagger].includes(roles[line] ?? 'other');
  const isStray = (line: number): boolean =>
    (tagger === 'contact' && line < 2) ||
    (tagger !== 'lists' && (isOwn(line - 1) || isOwn(line + 1)) && mix(roles.length, line) % 4 === 0);
  const lines = view.lines.filter(({ number }) => isOwn(number) || isStray(number));
  const tokens = lines.flatMap((line) => line.tokens);
  const lettered = tokens.map(({ line, start, end }) =>
    isOwn(line) ? pieces[line]?.slice(start, end).find(Boolean) : undefined,
  );

  // A mark belongs to the value around it, and a closing one to the value that it ends.
  const owners: (Piece | undefined)[] = [];
  tokens.forEach(({ type, line, start, end }, i) => {
    const [before, mark] = [owners[i - 1], view.lines[line]?.source.text.slice(start, end) ?? ''];
    const isInside = (): boolean => lettered.slice(i + 1, i + 4).find(Boolean) === before;
    const closes = (): boolean =>
      (tokens[i - 1]?.end === start && Boolean(before?.text.endsWith(mark)) && lettered[i - 1] === before) ||
      (mark === ')' && Boolean(before?.text.endsWith('.)')));
    owners.push(lettered[i] ?? (type === 'mark' && before && (isInside() || closes()) ? before : undefined));
  });
  const labels = owners.map((piece, i) => {
    const index = (TAGS[tagger] as readonly string[]).indexOf(piece?.tag ?? '');
    return index < 0 ? 0 : firstLabelOf(index) + Number(owners[i - 1] === piece);
  });
  return { features: wordFeatures(view, lines, roles.map(partOf)).map((item) => Int32Array.from(item)), labels };
}
