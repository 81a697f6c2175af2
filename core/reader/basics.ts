import type { Document } from '../document/document';
import { DEPARTMENTS } from '../resume/departments';
import { findPhones, normalisePhone } from '../resume/phones';
import type { Claim, Resume, Source } from '../resume/schema';
import { ROLE } from './entries';
import { claim, findAll, findFirst } from './pieces';
import type { Segments } from './segments';

const EMAIL = /[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+/;
const NAME = /^\p{Lu}[\p{L}'’.-]*(?: [\p{L}'’.-]+){1,4}$/u;
const US_PLACE = /(?:(\d+ [^,|\t]{1,40}), )?(\p{Lu}[\p{L} .]{1,30}), ([A-Z]{2})\b(?: (\d{5}))?/u;
const asUrl = (link: string): string => (/^https?:/.test(link) ? link : `https://${link}`);

export function readBasics(document: Document, { header, summary }: Segments): Resume<Claim>['basics'] {
  const everywhere = [...document.lines.keys()];
  const first = (pattern: RegExp, lines = everywhere): Source | undefined => findFirst(document, lines, pattern);
  const titles = findAll(document, header, NAME);
  const profile = findAll(document, summary, /.+/);
  return {
    name: claim(
      titles.find(({ text }) => !ROLE.test(text)),
      0.7,
    ),
    headline: claim(
      titles.find(({ text }) => ROLE.test(text)),
      0.6,
    ),
    email: claim(first(EMAIL), 0.95),
    phone: claim(findPhone(document, header), 0.9, normalisePhone),
    ...readPlace(first(new RegExp(`(${US_PLACE.source})`, 'u'), header)),
    linkedin: claim(first(/(?:https?:\/\/)?(?:www\.)?linkedin\.com\/in\/[\w%-]+/), 0.95, asUrl),
    github: claim(first(/(?:https?:\/\/)?github\.com\/[\w-]+/, header), 0.9, asUrl),
    website: claim(first(/https?:\/\/(?!\S*(?:linkedin|github)\.com)[^\s|,]+/, header), 0.7),
    summary: claim(profile[0] && { ...profile[0], text: profile.map(({ text }) => text).join('\n') }, 0.7),
    department: guessDepartment(document),
  };
}

function findPhone(document: Document, lines: number[]): Source | undefined {
  return findAll(document, lines, /.+/).flatMap(({ line, text }) =>
    findPhones(text).map((phone) => ({ line, column: text.indexOf(phone), text: phone })),
  )[0];
}

function readPlace(place: Source | undefined): Resume<Claim>['basics'] {
  if (!place) return {};
  const [street, city, region, postalCode] = (US_PLACE.exec(place.text)?.slice(1) ?? []).map((text) =>
    text ? claim({ ...place, column: place.column + place.text.indexOf(text), text }, 0.7) : undefined,
  );
  return { street, city, region, postalCode };
}

/** The first department that the text names. */
function guessDepartment({ lines }: Document): Claim | undefined {
  const named = new RegExp(`\\b(?:${DEPARTMENTS.join('|').replaceAll('-', '[ -]')})\\b`, 'i');
  const word = named.exec(lines.map(({ text }) => text).join('\n'))?.[0];
  return word ? { value: word.toUpperCase().replace(' ', '-'), confidence: 0.5 } : undefined;
}
