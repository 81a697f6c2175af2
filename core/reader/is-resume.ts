import type { Document } from '../document/document';
import { sectionOpenedBy } from '../resume/headings';
import type { Claim, Resume } from '../resume/schema';
import { hasBullet } from '../resume/text';

/** What job adverts, letters, invoices, notices and login pages say, and resumes do not. */
const OTHER_GENRES =
  /\b(?:we(?:['’]re| are) (?:looking|hiring|seeking)|we offer|you(?:['’]ll| will)|you have|your (?:role|tasks|profile|data|application|account)|what you|about (?:us|the role)|the ideal candidate|how to apply|apply (?:now|by|to)|equal opportunity employer|requirements:?$|benefits:?$|^dear |sincerely|(?:kind|best) regards|i am (?:applying|writing)|^(?:start|closing) date|^salary|^invoice$|^abstract$|^(?:\d\.? )?introduction$|^total(?=\W*\d)|opening hours|invoice (?:no|number|date|#)|bill to|subtotal|amount due|due date|privacy (?:policy|notice)|forgot (?:your )?password|sign in|wir (?:suchen|bieten)|ihre? (?:aufgaben|profil)|sehr geehrte|rechnungs(?:nummer|datum)|nous (?:recherchons|offrons)|vos missions|votre profil|madame, monsieur|buscamos|ofrecemos|estimad[oa]s?)/gim;

const PRICE = /(?:\s\d+[.,]\d\d|[$€£] ?\d+)(?: ?[$€£])?$/;
const STARTING_OUT = /\b(?:student|graduate|intern|volunteer|apprentice|trainee|school|college|university)\b/i;
/** A first resume can be a name and a line or two about school, with no heading and no address. */
const FEW_LINES = 4;

/** Whether a document is a resume, by the weight of what was read from it against the signs of another kind of text. */
export function isResume({ lines }: Document, { basics, work, education, skills }: Resume<Claim>): boolean {
  const entries = [...work, ...education].filter(({ start, end }) => start ?? end).length;
  if (entries >= 3) return true;
  const texts = lines.map(({ text }) => text);
  const history = texts.findIndex((text) => /^(?:work|education)$/.test(sectionOpenedBy(text) ?? ''));
  const hasCareer = history >= 0 && work.length + education.length > 0 && Boolean(basics.name);
  const isFirstResume =
    Boolean(basics.name) && texts.length <= FEW_LINES && texts.some((text) => STARTING_OUT.test(text));
  const evidence =
    2 * entries +
    Number(work.length + education.length > entries) +
    Number(Boolean(basics.email ?? basics.phone)) +
    Number(skills.length > 0) +
    Number(isFirstResume);
  // A cover note can come before a dated career, and a career's bullets can speak of anything.
  const telling = hasCareer ? texts.slice(entries > 0 ? history : 0).filter((text) => !hasBullet(text)) : texts;
  const phrases = new Set(telling.join('\n').toLowerCase().match(OTHER_GENRES)).size;
  const isPriceList = history < 0 && texts.filter((text) => PRICE.test(text)).length >= 2;
  // With no heading of a career to speak for a text, each sign against it weighs double.
  return evidence > (history < 0 ? 3 : 1.5) * (phrases + Number(isPriceList));
}
