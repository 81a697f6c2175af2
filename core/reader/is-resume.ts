import type { Document } from '../document/document';
import type { Claim, Resume } from '../resume/schema';

/** What job adverts, letters, invoices, notices and login pages say, and resumes do not. */
const OTHER_GENRES =
  /\b(?:we(?:['’]re| are) (?:looking|hiring|seeking)|we offer|you(?:['’]ll| will)|you have|your (?:role|tasks|profile|data|application|account)|what you|about (?:us|the role)|the ideal candidate|how to apply|apply (?:now|by|to)|equal opportunity employer|requirements:?$|benefits:?$|dear |sincerely|kind regards|invoice (?:no|number|date|#)|bill to|subtotal|amount due|due date|privacy (?:policy|notice)|forgot (?:your )?password|sign in|wir (?:suchen|bieten)|ihre? (?:aufgaben|profil)|sehr geehrte|rechnungs(?:nummer|datum)|nous (?:recherchons|offrons)|vos missions|votre profil|madame, monsieur|buscamos|ofrecemos|estimad[oa]s?)/gim;

/** Whether a document is a resume, by the weight of what was read from it against the signs of another kind of text. */
export function isResume({ lines }: Document, { basics, work, education, skills }: Resume<Claim>): boolean {
  const entries = [...work, ...education].filter(({ start, end }) => start ?? end).length;
  if (entries >= 3) return true;
  const canBeReached = Boolean(basics.email ?? basics.phone);
  const evidence =
    2 * entries + Number(work.length + education.length > entries) + Number(canBeReached) + Number(skills.length > 0);
  const against = new Set(
    lines
      .map(({ text }) => text)
      .join('\n')
      .toLowerCase()
      .match(OTHER_GENRES),
  ).size;
  return evidence > 1.5 * against;
}
