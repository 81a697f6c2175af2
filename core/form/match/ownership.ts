import type { Field } from '../field';
import { candidateName, isName, isOwnName, isRelation, namesAnother } from './people';
import { type Meaning, type Meanings, tokenOf } from './recognise';
import { type Section, sectionsOf, titlesOf } from './sections';
import { anywhere, askedBy, plainOf, wordsOf } from './words';

/**
 * "Phone" says what is asked for, and not whose. A field is the candidate's when it stands under the headings of the
 * candidate's name or of the resume's upload, or under harmless ones. Under any other heading it needs evidence.
 */

/** Things that are asked for together, so that evidence for one is evidence for its neighbours. */
const FAMILIES = {
  name: /^name$|Name$/,
  contact: /^(?:email|phone|phoneCountry)$/,
  place: /^(?:address|street|location|cityLine|city|region|postalCode|country)$/,
  job: /company|title/i,
  profile: /./,
};
const familyOf = (meaning: Meaning | undefined): string | undefined =>
  Object.entries(FAMILIES).find(([, members]) => members.test(meaning ?? ''))?.[0];

/** Neither a vacancy nor a firm has these. */
const ONLY_OF_A_PERSON = /^(?:linkedin|github|resumeText|headline|highestDegree|gpa|graduationYear|languages)$/;
const SAYS_OWN = anywhere(
  'your?|my|own|personal|home|current\\w*|present|recent\\w*|latest|resid\\w+|live|living|portfolio|key skills|skill ?set',
  'ihre?\\w?|dein\\w*|aktuell\\w*|derzeit\\w*|wohn\\w+|votre|vos|actuel\\w*|tus?|sus?|actual',
);
const PRESENT_JOB = anywhere('current\\w*|present|recent|latest|aktuell\\w*|derzeit\\w*|actuel\\w*|actual');

const saysOwn = (field: Field): boolean => SAYS_OWN.test(plainOf(askedBy(field)));

/** The fields that ask about the candidate, of those whose labels are understood. */
export function ownFields(fields: Field[], meanings: Meanings, upload?: Field): Set<Field> {
  const name = candidateName(sectionsOf(fields), meanings, upload);
  const sections = sectionsOf(fields, name[0]?.captions ?? titlesOf(fields));
  const start = fields.findIndex((field) => field === name[0]);
  const own = new Set<Field>();
  // What the plain sections ask for is settled first, since asking for it again speaks against a section.
  for (const section of sections.toSorted((a, b) => Math.sign(a.unknown.length) - Math.sign(b.unknown.length))) {
    const asked = new Set([...own].map((field) => meanings.get(field)));
    const left = withoutOthers(section, name, meanings).filter(
      // Ahead of the name, these describe the vacancy.
      (field) =>
        fields.indexOf(field) > start || !/^(?:company|location)$/.test(meanings.get(field) ?? '') || saysOwn(field),
    );
    const isPlain = section.unknown.every((heading) => upload?.captions.includes(heading));
    for (const field of isPlain ? left : vouchedFor(left, section, asked, meanings)) own.add(field);
  }
  return own;
}

/** A second name brings in a second party, and the plain labels after it are about that party. */
function withoutOthers({ fields, unknown }: Section, name: Field[], meanings: Meanings): Field[] {
  const kept: Field[] = [];
  /** The families of things that would be the other party's, if they came next. */
  let theirs: (string | undefined)[] = [];
  let isTheirSection = false;
  for (const [index, field] of fields.entries()) {
    const meaning = meanings.get(field);
    const family = familyOf(meaning);
    const isBeforeName = fields.slice(index).some((each) => name.includes(each));
    if (name.includes(field) || (isName(meaning) && isOwnName(field) && !isBeforeName && name.length > 0)) {
      [theirs, isTheirSection] = [[], false];
      kept.push(field);
    } else if (isName(meaning) || isRelation(field)) {
      theirs = Object.keys(FAMILIES);
      isTheirSection = unknown.length > 0;
    } else if (!meaning) {
      // Between a name and its email, an unknown box is another part of that name.
      const isPartOfName = name.includes(fields[index - 1] ?? field);
      theirs = namesAnother(field) && !isPartOfName ? ['contact', 'job'] : [];
    } else if (isTheirSection || (theirs.includes(family) && (isBeforeName || !(saysOwn(field) || tokenOf(field))))) {
      theirs = [...theirs, 'place'];
    } else {
      // An employer or a school has a place too, which is asked for after the candidate's own.
      const hasPlace = kept.some((each) => familyOf(meanings.get(each)) === 'place');
      const isStreetNext = /^(?:address|street)$/.test(meanings.get(fields[index + 1] ?? field) ?? '');
      theirs = hasPlace && !isStreetNext && (family === 'job' || meaning === 'school') ? ['place'] : [];
      kept.push(field);
    }
  }
  return kept;
}

/** Of the fields under a heading that is not understood, those that something else shows to be the candidate's. */
function vouchedFor(fields: Field[], section: Section, asked: Set<Meaning | undefined>, meanings: Meanings): Field[] {
  const hasOtherParty = section.fields.some((field) =>
    meanings.has(field)
      ? /^(?:company|school)$/.test(meanings.get(field) ?? '') && !saysOwn(field)
      : namesAnother(field),
  );
  const hasEvidence = (field: Field): boolean => {
    const meaning = meanings.get(field);
    if (saysOwn(field) || isName(meaning) || ONLY_OF_A_PERSON.test(meaning ?? '')) return true;
    if (familyOf(meaning) === 'job' && PRESENT_JOB.test(wordsOf(section.unknown[0] ?? ''))) return true;
    if (asked.has(meaning) || hasOtherParty) return false;
    // A form has to reach its candidate, so the first way to do so that it asks for is the candidate's.
    if (meaning === 'address' || meaning === 'street')
      return ![...asked].some((each) => /^(?:address|street|postalCode)$/.test(each ?? ''));
    if (meaning === 'phone' && section.fields.some((each) => meanings.get(each) === 'email'))
      return !asked.has('email');
    return meaning === 'email' || meaning === 'phone' || tokenOf(field) !== undefined;
  };
  const proven = fields.filter(hasEvidence);
  const vouches = (witness: Field, field: Field): boolean => {
    const [known, meaning] = [meanings.get(witness), meanings.get(field)];
    // Where one lives says nothing of the other places in a section, but an address or an email does.
    if (familyOf(meaning) !== 'place') return known !== meaning && familyOf(known) === familyOf(meaning);
    return (
      /^(?:address|street|postalCode)$/.test(known ?? '') || (familyOf(known) === 'contact' && meaning !== 'location')
    );
  };
  return fields.filter((field) => proven.some((witness) => witness === field || vouches(witness, field)));
}
