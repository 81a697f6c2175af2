import { fold, singleSpaced } from '../resume/text';
import type { Field } from './field';

/** For each thing that a form asks for: its `autocomplete` token, and the whole of a label that asks for it. */
const SLOTS = {
  fullName: ['name', '(?:full |candidate )?name'],
  firstName: ['given-name', '(?:first|given) names?(?: s)?|vorname|prenom'],
  middleName: ['additional-name', 'middle name'],
  lastName: ['family-name', '(?:last|family) name|surname|nachname|apellidos?'],
  email: ['email', '(?:confirm |retype )?(?:your )?e ?mail(?: address)?'],
  phone: ['tel', '(?:mobile |cell )?(?:phone|telephone|mobile|telefon)(?: number)?'],
  street: ['address-line1', 'street(?: address)?|address line 1'],
  city: ['address-level2', 'city|town'],
  region: ['address-level1', 'state|province'],
  postalCode: ['postal-code', '(?:postal|zip|post) ?code|zip'],
  linkedin: ['', 'linked ?in(?: profile)?(?: url)?'],
  github: ['', 'git ?hub(?: profile)?(?: url)?'],
  website: ['url', '(?:personal )?web ?site|portfolio(?: url)?'],
  headline: ['', 'headline'],
  summary: ['', '(?:professional )?summary'],
  skills: ['', '(?:key )?skills'],
  currentCompany: ['organization', 'current (?:company|employer)'],
  currentTitle: ['organization-title', 'current (?:job )?title'],
} as const;

export type Slot = keyof typeof SLOTS;

const RULES = Object.entries(SLOTS).map(([slot, [token, label]]) => ({
  slot: slot as Slot,
  token,
  label: new RegExp(`^(?:your |legal )?(?:${label})(?: required| optional)?$`),
}));

const OTHER_PERSON =
  /\b(?:refere\w+|referr\w+|referenz\w*|emergency|next of kin|supervisor|hiring manager|spouse|guardian)\b/;
const OTHER_SECTION =
  /^(?:work )?(?:education|experience|employment)\b|\b(?:disability|self identif\w+|(?:log|sign) ?in)\b/;

/** What a field asks for. Only a label that says nothing else counts, so a keyword inside a question does not. */
export function match({ label, name, section, autocomplete }: Field): Slot | undefined {
  if (OTHER_PERSON.test(wordsOf(`${label} ${name} ${section}`)) || OTHER_SECTION.test(wordsOf(section)))
    return undefined;
  const asked = wordsOf(label) || wordsOf(name);
  const rule =
    RULES.find((each) => each.label.test(asked)) ?? RULES.find(({ token }) => token && token === autocomplete);
  return rule?.slot;
}

function wordsOf(text: string): string {
  return singleSpaced(fold(text.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')).replace(/[^a-z\d]+/g, ' '));
}
