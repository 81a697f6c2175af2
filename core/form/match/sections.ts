import type { Field } from '../field';
import { askedBy, plainOf, vocabulary } from './words';

/** A run of fields under the same headings. */
export interface Section {
  fields: Field[];
  /** Those of its headings that may be about someone or something other than the candidate. */
  unknown: string[];
}

/** A heading is harmless when each of its words is. It then names the candidate, a part of a resume, or nothing. */
export const isHarmless = vocabulary(
  'about|we|our|me|i|yourself|who|where|how|can|could|should|let|d|ll|re|get|know|to|with|for|on|be|by|all|so|now|just',
  'help|learn|better|introduce|love|need|nice|meet|thanks?|important|required|standard|common|specific',
  'few|some|more|little|bit|last|final|next|first|almost|done|there|started|start|things?|step|page|part|section|welcome|hello',
  'name|full|contact|reach|touch|e|e?mail|(?:tele)?phone|mobile|numbers?|address(?:es)?|home|mailing|postal|residential',
  'residence|live|based|located|location|city|country|details?|info|information|data|basics?|communication|overview|general|additional|further|other',
  'apply|application|form|questions?|questionnaire|screening|custom|fields?|marked|must|completed?|fill|out|account|create',
  'profiles?|links?|urls?|social|media|networks?|web|online|presence|websites?|portfolio|linkedin|github|resume|cv|upload',
  'documents?|attachments?|summary|skills|qualifications|professional|background|loading|results?|found',
  'uber|dich|mich|uns|wir|du|meine?|zur|person|(?:kontakt|stamm|adress|bewerber)?(?:daten|informationen|angaben)|kontakt',
  'anschrift|adresse|wohnort|weitere|zusatzliche|allgemeine?|sonstiges?|fragen|bewerbung|schritt|erreichen|konnen|wo',
  'erzahle?n?|mehr|etwas|noch|so|kennenlernen|personalien|wohn(?:st|en)|profile?|unterlagen|dokumente|anlagen|lebenslauf|kenntnisse|berufliche[sr]?|telefon|pflichtfelder',
  'mes|mon|ma|vous|nous|propos|sur|qui|etes|informations|personnel(?:le)?s?|coordonnees|identite|complementaires?|generales',
  'dites|parlez|en|plus|quelques|mieux|connaitre|etat|civil|candidat|candidature|etape|comment|joindre|contacter|liens|reseaux|sociaux|competences|professionnel(?:le)?s?',
  'mis?|ti|sobre|acerca|como|donde|vives|datos|informacion|personales|contacto|contactarte|direccion|domicilio|adicional(?:es)?',
  'cuentanos|mas|algo|conocerte|identificacion|preguntas|solicitud|candidat[oa]|candidatura|paso|perfil(?:es)?|enlaces|redes|sociales|documentos|profesional(?:es)?',
);

/** "Job" heads the vacancy's details, and "Job-specific questions" the candidate's. */
const QUESTIONS = /\b(?:job|position|role|employer|company)\W+(?:(?:specific|related) )?questions/i;

export function sectionsOf(fields: Field[]): Section[] {
  // The text that opens a box is often the label of its first field.
  const labels = new Set(fields.map(askedBy));
  const plainLabels = new Set([...labels].map(plainOf));
  const isUnknown = (caption: string): boolean =>
    !labels.has(caption) &&
    !plainLabels.has(plainOf(caption)) &&
    !isHarmless((caption.split('\n')[0] ?? '').replace(QUESTIONS, ''));
  const unknowns = new Set([...new Set(fields.flatMap(({ captions }) => captions))].filter(isUnknown));
  return joined(
    fields.map((field) => ({ fields: [field], unknown: field.captions.filter((each) => unknowns.has(each)) })),
  );
}

/** A form's titles stand over the candidate's own fields too, and so say nothing against a field. */
export const apartFrom = (titles: string[], sections: Section[]): Section[] =>
  joined(
    sections.map(({ fields, unknown }) => ({ fields, unknown: unknown.filter((each) => !titles.includes(each)) })),
  );

function joined(pieces: Section[]): Section[] {
  const sections: Section[] = [];
  for (const { fields, unknown } of pieces) {
    const last = sections.at(-1);
    if (last?.unknown.join() === unknown.join() && last.fields[0]?.form === fields[0]?.form)
      last.fields.push(...fields);
    else sections.push({ fields: [...fields], unknown });
  }
  return sections;
}

/** In a step that asks for no name: the headings that stand over the whole form and over a harmless heading in it. */
export function titlesOf(fields: Field[]): string[] {
  const outer = fields.flatMap((field) => {
    const own = field.captions.findIndex(
      (caption) => plainOf(caption) !== plainOf(askedBy(field)) && isHarmless(caption),
    );
    return own < 0 ? [] : field.captions.slice(own + 1);
  });
  return [...new Set(outer)].filter((title) => fields.every(({ captions }) => captions.includes(title)));
}
