import type { Document } from '../../core/document/document';
import { hash } from '../../core/reader/model/hash';
import { fold, squash } from '../../core/resume/text';
import type { Labelled, Opened } from './load';

const SKETCH_SIZE = 128;
const WORDS_A_PHRASE = 4;
/** Shares of wording: the same resume saved again, and one person's resume revised or in another layout. */
const SAME_RESUME = 0.9;
const SAME_PERSON = 0.5;

/** For each resume, the first one before it that is all but the same. */
export const originalsOf = (resumes: Opened[]): (Opened | undefined)[] =>
  matchesOf(resumes, ({ document }) => sketchOf(document), SAME_RESUME).map(([original]) => original);

/** Each person's resumes. They share a name, an email or a phone, or else their wording, since some are anonymous. */
export function peopleIn(resumes: Labelled[]): Labelled[][] {
  const byWording = matchesOf(resumes, ({ document }) => sketchOf(document), SAME_PERSON);
  const byDetails = matchesOf(resumes, detailsOf, 0);
  const personOf = new Map<Labelled, Labelled[]>();
  resumes.forEach((resume, i) => {
    const known = new Set([...byWording[i]!, ...byDetails[i]!].map((other) => personOf.get(other)!));
    const person = [...[...known].flat(), resume];
    for (const member of person) personOf.set(member, person);
  });
  return [...new Set(personOf.values())];
}

/** For each resume, those before it that have this share of its keys. */
function matchesOf<T>(resumes: T[], keysOf: (resume: T) => unknown[], share: number): T[][] {
  const holders = new Map<unknown, T[]>();
  return resumes.map((resume) => {
    const keys = new Set(keysOf(resume));
    const shared = new Map<T, number>();
    for (const key of keys) {
      const others = holders.get(key) ?? [];
      for (const other of others) shared.set(other, (shared.get(other) ?? 0) + 1);
      others.push(resume);
      holders.set(key, others);
    }
    return [...shared].flatMap(([other, count]) => (count >= share * keys.size ? other : []));
  });
}

/** The smallest hashes of a text's phrases. Two texts share about as much of these as of their phrases. */
function sketchOf({ lines }: Document): number[] {
  const words = lines.flatMap(({ text }) => fold(text).match(/[\p{L}\p{N}]+/gu) ?? []);
  const hashes = words.map((_, i) => hash(words.slice(i, i + WORDS_A_PHRASE).join(' ')));
  return [...new Set(hashes)].toSorted((a, b) => a - b).slice(0, SKETCH_SIZE);
}

function detailsOf({ gold: { basics } }: Labelled): string[] {
  const phone = basics?.phone?.replace(/\D/g, '').slice(-9);
  return [basics?.name, basics?.email, phone].flatMap((detail) => (detail ? squash(detail) : []));
}
