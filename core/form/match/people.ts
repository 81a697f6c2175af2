import type { Field } from '../field';
import { isGuess, type Meanings, tokenOf } from './recognise';
import type { Section } from './sections';
import { anywhere, askedBy, plainOf, wordsOf } from './words';

/** How many fields may lie between the parts of one name. */
const NAME_SPREAD = 5;

const CANDIDATE = anywhere('candidate|applicant|^student$|candidat[oa]?|bewerber\\w*|kandidat\\w*');
const PERSONAL = anywhere(
  'personal(?:es)?|personliche\\w*|personnel(?:le)?s?|about (?:you|me|yourself)|(?:your|my) (?:details|information|name)',
);
const NAME = anywhere('(?:sur|vor|nach)?name|nom|prenom|nombre|apellidos?');
const OWN_NAME = anywhere(
  'your (?:full |first |last )*name|preferred|chosen|legal|middle|maiden|former|previous|other|user|nick|local|native',
  'pronounce|pronunciation|phonetic|prefix|suffix|usage|usuario|naissance',
);
const RELATION = anywhere('relation(?:ship)?|years known|beziehung|verhaltnis|lien de parente|parentesco|relacion');
const ORDINAL =
  /\b(?<!(?:step|page|part|section) )(?:\d\w{0,2}|one|two|first|second|erster?|zweiter?|premiere?|deuxieme|primer[oa]?|segund[oa])\b/g;

export const isName = (meaning = ''): boolean => /^name$|Name$/.test(meaning);

export const isLegal = (field: Field): boolean => /\blegal\b/.test(wordsOf(askedBy(field)));

export function isRelation(field: Field): boolean {
  const plain = plainOf(askedBy(field));
  return RELATION.test(plain) && plain.split(' ').length <= 3;
}

/** Whether a label that is not understood asks what someone or something else is called, as "Name of your mentor" does. */
export const namesAnother = (field: Field): boolean =>
  field.kind === 'text' && NAME.test(plainOf(askedBy(field))) && !OWN_NAME.test(wordsOf(askedBy(field)));

interface Name {
  section: Section;
  parts: Field[];
}

/** Each name that the form asks for. Its parts stand together and none comes twice. A new one has its own phone or email. */
function namesIn(sections: Section[], meanings: Meanings): Name[] {
  const fields = sections.flatMap((section) => section.fields);
  const isContact = (field?: Field): boolean => /^(?:email|phone)$/.test((field && meanings.get(field)) ?? '');
  const continues = ({ section, parts }: Name, field: Field): boolean => {
    const [from, to] = [fields.findLastIndex((each) => parts.includes(each)), fields.indexOf(field)];
    const asked = parts.map((part) => meanings.get(part));
    if (asked.includes(meanings.get(field)) || to - from > NAME_SPREAD) return false;
    // A line of help over one box can look like a heading.
    if (!section.fields.includes(field))
      return to - from === 1 && asked.length === 1 && ![...asked, meanings.get(field)].includes('fullName');
    return !(fields.slice(from, to).some(isContact) && fields.slice(to + 1, to + 3).some(isContact));
  };
  const names: Name[] = [];
  for (const section of sections)
    for (const field of section.fields.filter((each) => isName(meanings.get(each)))) {
      const last = names.at(-1);
      if (last && continues(last, field)) last.parts.push(field);
      else names.push({ section, parts: [field] });
    }
  return names;
}

/** The boxes of the candidate's own name: the first name in the form, unless another has more to say for it. */
export function candidateName(sections: Section[], meanings: Meanings, upload?: Field): Field[] {
  const names = namesIn(sections, meanings);
  const isTelling = (caption: string): boolean => !names.every(({ parts }) => parts[0]?.captions.includes(caption));
  const ranked = names.flatMap((name, index) => {
    const { section, parts } = name;
    const words = parts.flatMap((part) => [askedBy(part), ...part.captions.filter(isTelling)]).map(wordsOf);
    const isCalledSo = words.some((each) => CANDIDATE.test(each));
    const isPersonal = words.some((each) => PERSONAL.test(each));
    const isMarkedUp = parts.some((part) => tokenOf(part)) || section.fields.some((field) => field === upload);
    const isSuspect = names.some((other) => areInSeries(name, other)) || isAboutAnother(section, sections, meanings);
    if (isSuspect && !isCalledSo && !isPersonal && !isMarkedUp) return [];
    // The first name needs no sign while its heading is above suspicion.
    const isPlainlyFirst = index === 0 && !section.unknown.some(isTelling);
    const signs = [
      parts.some((part) => part.kind !== 'locked'),
      parts.some((part) => !isGuess(part)),
      isCalledSo,
      isPlainlyFirst,
      isPersonal,
      isMarkedUp,
    ];
    const hasSign = isCalledSo || isPlainlyFirst || isPersonal || isMarkedUp;
    return [{ ...name, hasSign, rank: signs.map(Number).join('') }];
  });
  const [best, ...others] = ranked.toSorted((a, b) => b.rank.localeCompare(a.rank));
  const askedOf = ({ section }: Name): number => section.fields.filter((field) => meanings.has(field)).length;
  // Coming first is not enough where the form wants to know more of someone else.
  const isOutdone = (name: Name): boolean => others.some((other) => askedOf(other) > askedOf(name));
  return best && (best.hasSign || !isOutdone(best)) ? best.parts : [];
}

/** Whether two names stand under headings that differ only in their numbers, as a list of people does. */
function areInSeries(one: Name, other: Name): boolean {
  const [first = '', second = ''] = [one, other].map(({ parts }) => wordsOf(parts[0]?.captions.join(' ') ?? ''));
  return first !== second && first.replace(ORDINAL, '') === second.replace(ORDINAL, '');
}

/** An unknown section that asks how two people are related, or asks for an email again. */
function isAboutAnother(section: Section, sections: Section[], meanings: Meanings): boolean {
  const asksEmail = ({ fields }: Section): boolean => fields.some((field) => meanings.get(field) === 'email');
  const plain = sections
    .slice(0, sections.indexOf(section))
    .filter(({ unknown, fields }) => unknown.length === 0 && fields.length > 1);
  // A long one is a whole form under its title.
  const asksRelation = section.fields.length <= 2 * NAME_SPREAD && section.fields.some(isRelation);
  return section.unknown.length > 0 && (asksRelation || (asksEmail(section) && plain.some(asksEmail)));
}
