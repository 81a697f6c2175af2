import type { Field } from '../field';
import { limitOf } from './off-limits';
import { isGuess, type Meanings, tokenOf } from './recognise';
import type { Section } from './sections';
import { anywhere, askedBy, plainOf, wordsOf } from './words';

/** How many fields may lie between the parts of one name. */
const NAME_SPREAD = 5;

const CANDIDATE = anywhere('(?:candidate|applicant|candidat[oa]?|bewerber\\w*|kandidat\\w*)');
const PERSONAL = anywhere(
  'personal(?:es)?|personliche\\w*|personnel(?:le)?s?|about (?:you|me|yourself)|(?:your|my) (?:details|information|name)',
);
const NAME = anywhere('(?:sur|vor|nach)?name|nom|prenom|nombre|apellidos?');
const OWN_NAME = anywhere(
  'your (?:full |first |last |legal )*name|preferred|chosen|legal|middle|maiden|former|previous|other|user|nick|local|native',
  'pronounce|pronunciation|phonetic|prefix|suffix|usage|usuario|naissance',
);
const RELATION = anywhere('relation(?:ship)?|years known|beziehung|verhaltnis|lien de parente|parentesco|relacion');

export const isName = (meaning = ''): boolean => /^name$|Name$/.test(meaning);

/** The boxes of each name that the form asks for. The parts of a name stand together, and none comes twice. */
function namesIn({ fields }: Section, meanings: Meanings): Field[][] {
  const names: Field[][] = [];
  for (const field of fields.filter((each) => isName(meanings.get(each)))) {
    const [last = [], meaning] = [names.at(-1), meanings.get(field)];
    const parts = last.map((part) => meanings.get(part));
    const distance = fields.indexOf(field) - fields.indexOf(last.at(-1) ?? field);
    const isWhole = parts.includes('fullName') || parts.join() === 'name' || parts.length > 1;
    const belongs = parts.length > 0 && !parts.includes(meaning) && distance <= (isWhole ? 2 : NAME_SPREAD);
    if (belongs) last.push(field);
    else names.push([field]);
  }
  return names;
}

/** The boxes of the candidate's own name: the first name in the form, unless another has more to say for it. */
export function candidateName(sections: Section[], meanings: Meanings, upload?: Field): Field[] {
  const names = sections.flatMap((section) => namesIn(section, meanings).map((parts) => ({ section, parts })));
  const ranked = names.flatMap(({ section, parts }) => {
    const isOwnHeading = (caption: string): boolean =>
      !names.every((other) => other.parts[0]?.captions.includes(caption));
    const words = parts.flatMap((part) => [askedBy(part), ...part.captions.filter(isOwnHeading)]).map(wordsOf);
    const signs = [
      parts.some((part) => part.kind !== 'locked'),
      parts.some((part) => !isGuess(part)),
      words.some((each) => CANDIDATE.test(each)),
      words.some((each) => PERSONAL.test(each)),
      parts.some((part) => tokenOf(part)) || section.fields.some((field) => field === upload),
    ];
    // The first name needs no sign while its heading is above suspicion.
    const isPlainlyFirst = parts === names[0]?.parts && !section.unknown.some(isOwnHeading);
    const rank = signs.map((sign, index) => Number(sign || (isPlainlyFirst && index > 2))).join('');
    const isDoubted = section.unknown.length > 0 && !signs.slice(2).includes(true);
    return isDoubted && isAboutAnother(section, sections, meanings) ? [] : [{ parts, rank }];
  });
  return ranked.toSorted((a, b) => b.rank.localeCompare(a.rank))[0]?.parts ?? [];
}

/** A section that is numbered like its neighbour, asks how two people are related, or asks for an email once more. */
function isAboutAnother(section: Section, sections: Section[], meanings: Meanings): boolean {
  const shapeOf = ({ unknown }: Section): string => unknown.join().replace(/\d/g, '');
  const asksEmail = ({ fields }: Section): boolean => fields.some((field) => meanings.get(field) === 'email');
  const hasName = ({ fields }: Section): boolean => fields.some((field) => isName(meanings.get(field)));
  const earlier = sections.slice(0, sections.indexOf(section));
  return (
    sections.some(
      (other) =>
        hasName(other) && shapeOf(other) === shapeOf(section) && other.unknown.join() !== section.unknown.join(),
    ) ||
    section.fields.some(
      (field) => isRelation(field) && !section.fields.some((each) => limitOf(each) === 'otherPerson'),
    ) ||
    (asksEmail(section) &&
      earlier.some((other) => other.unknown.length === 0 && other.fields.length > 1 && asksEmail(other)))
  );
}

export function isRelation(field: Field): boolean {
  const plain = plainOf(askedBy(field));
  return RELATION.test(plain) && plain.split(' ').length <= 3;
}

export const isOwnName = (field: Field): boolean => OWN_NAME.test(wordsOf(askedBy(field)));

/** Whether a label that is not understood asks what someone or something else is called, as "Name of your mentor" does. */
export const namesAnother = (field: Field): boolean =>
  field.kind === 'text' && NAME.test(plainOf(askedBy(field))) && !isOwnName(field);
