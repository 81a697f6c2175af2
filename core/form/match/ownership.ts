import type { Field } from '../field';
import { limitOf } from './off-limits';
import { candidateName, isLegal, isName, isRelation, namesAnother } from './people';
import { isGuess, type Meaning, type Meanings, tokenOf } from './recognise';
import { apartFrom, type Section, sectionsOf, titlesOf } from './sections';
import { anywhere, askedBy, plainOf, wordsOf } from './words';

/**
 * "Phone" says what is asked for, and not whose. A field is the candidate's when it stands under harmless headings, or
 * under those of the candidate's name or of the resume's upload. Under any other heading it needs evidence.
 */

/** Things that are asked for together, so that evidence for one is evidence for its neighbours. */
type Family = 'name' | 'contact' | 'place' | 'job' | 'profile';

function familyOf(meaning?: Meaning): Family | undefined {
  if (!meaning) return undefined;
  if (isName(meaning)) return 'name';
  if (/^(?:email|phone|phoneCountry)$/.test(meaning)) return 'contact';
  if (isPostal(meaning) || /^(?:location|cityLine|city|region|country)$/.test(meaning)) return 'place';
  return /company|title/i.test(meaning) ? 'job' : 'profile';
}

const isPostal = (meaning = ''): boolean => /^(?:address|street|postalCode)$/.test(meaning);

/** Neither a vacancy nor a firm has these. */
const ONLY_OF_A_PERSON = /^(?:linkedin|github|resumeText|headline|highestDegree|gpa|graduationYear|languages)$/;
const PRESENT = 'current\\w*|present|recent\\w*|latest|aktuell\\w*|derzeit\\w*|actuel\\w*|actual';
const HOME = 'home|resid\\w+|live|living|wohn\\w+|domicil\\w+|habite\\w*|vives?';
const SAYS_OWN = anywhere(PRESENT, HOME, 'your?|my|own|personal|portfolio|ihre?\\w?|dein\\w*|votre|vos|tus?|sus?');
/** A word that makes a heading the candidate's for one family, whatever else it says. */
const HEADS: Partial<Record<Family, RegExp>> = {
  job: anywhere(PRESENT),
  place: anywhere('residen(?:ce|cia)|wohnsitz|wohnort|domicil[ei]o?'),
  profile: anywhere('profile?|perfil|skills|(?:about|on) (?:you|yourself|me)'),
};

const saysOwn = (field: Field): boolean => SAYS_OWN.test(plainOf(askedBy(field)));

/** The fields that ask about the candidate, of those that are recognised. */
export function ownFields(fields: Field[], meanings: Meanings, upload?: Field): Set<Field> {
  const all = sectionsOf(fields);
  const name = candidateName(all, meanings, upload);
  const sections = apartFrom(name.length > 0 ? name.flatMap(({ captions }) => captions) : titlesOf(fields), all);
  const start = fields.findIndex((field) => name.includes(field));
  const isOfTheVacancy = (field: Field): boolean =>
    fields.indexOf(field) < start && /^(?:company|location)$/.test(meanings.get(field) ?? '') && !saysOwn(field);
  const isPlain = ({ unknown }: Section): boolean => unknown.every((heading) => upload?.captions.includes(heading));
  const own = new Set<Field>();
  // What the plain sections ask for is settled first, since asking for it again speaks against a section.
  for (const section of [...sections.filter(isPlain), ...sections.filter((each) => !isPlain(each))]) {
    const asked = [...own].flatMap((field) => meanings.get(field) ?? []);
    const left = withoutOthers(section, name, meanings).filter((field) => !isOfTheVacancy(field));
    for (const field of isPlain(section) ? left : vouchedFor(left, section, asked, meanings)) own.add(field);
  }
  return own;
}

/** A second name brings in a second party, and the plain labels that follow it are about that party. */
function withoutOthers({ fields, unknown }: Section, name: Field[], meanings: Meanings): Field[] {
  const kept: Field[] = [];
  /** What would be the other party's if it came next, and whether the form calls that party "you". */
  let [theirs, isAddressed]: [Family[], boolean] = [[], false];
  for (const [index, field] of fields.entries()) {
    const meaning = meanings.get(field);
    const family = familyOf(meaning);
    // A place is in doubt only once the candidate's own has been asked for.
    const place: Family[] = kept.some((each) => familyOf(meanings.get(each)) === 'place') ? ['place'] : [];
    if (name.includes(field) || (family === 'name' && isLegal(field) && name.length > 0)) {
      kept.push(field);
      theirs = [];
    } else if (family === 'name' && unknown.length > 0) {
      return kept;
    } else if (family === 'name' || !family) {
      // Straight after the candidate's name, an odd one is another spelling of it.
      const isSpelling = name.includes(kept.at(-1) ?? field) && isGuess(field) && limitOf(field) !== 'otherPerson';
      const isParty = isRelation(field) || (!isSpelling && (family === 'name' || namesAnother(field)));
      [theirs, isAddressed] = [isParty ? ['contact', 'job', ...place] : [], family === 'name' && saysOwn(field)];
    } else if (theirs.includes(family) && (isAddressed || !saysOwn(field))) {
      if (family !== 'place') theirs = ['contact', 'job', 'place', 'profile'];
    } else {
      // An employer or a school has a place too.
      const isAddressNext = isPostal(meanings.get(fields[index + 1] ?? field));
      theirs = !isAddressNext && (family === 'job' || meaning === 'school') ? place : [];
      kept.push(field);
    }
  }
  return kept;
}

/** Of the fields under a heading that is not understood, those that something else shows to be the candidate's. */
function vouchedFor(fields: Field[], section: Section, asked: Meaning[], meanings: Meanings): Field[] {
  const party = section.fields.findIndex((field) =>
    meanings.has(field)
      ? /^(?:company|school)$/.test(meanings.get(field) ?? '') && !saysOwn(field)
      : namesAnother(field),
  );
  const asksAgain = fields.some((field) => meanings.get(field) === 'email' && asked.includes('email'));
  const hasEvidence = (field: Field): boolean => {
    const meaning = meanings.get(field);
    const family = familyOf(meaning);
    if (!meaning || !family) return false;
    if (saysOwn(field) || family === 'name' || ONLY_OF_A_PERSON.test(meaning)) return true;
    const followsParty = party >= 0 && party <= section.fields.indexOf(field);
    if (HEADS[family]?.test(wordsOf(section.unknown[0] ?? '')) && !(family === 'profile' && followsParty)) return true;
    if (asked.includes(meaning) || asksAgain || followsParty) return false;
    // A form has to reach its candidate, so the first email, phone and street that it asks for are the candidate's.
    if (meaning === 'address' || meaning === 'street') return !asked.some(isPostal);
    return meaning === 'email' || meaning === 'phone' || tokenOf(field) !== undefined;
  };
  const proven = fields.filter(hasEvidence);
  const vouches = (known?: Meaning, meaning?: Meaning): boolean =>
    // Where one lives says nothing of the other places in a section, but an address or an email does.
    familyOf(meaning) === 'place'
      ? isPostal(known) || (familyOf(known) === 'contact' && meaning !== 'location')
      : known !== meaning && familyOf(known) === familyOf(meaning);
  return fields.filter((field) =>
    proven.some((witness) => witness === field || vouches(meanings.get(witness), meanings.get(field))),
  );
}
