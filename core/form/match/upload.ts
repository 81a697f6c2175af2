import type { Field } from '../field';
import { anywhere, wordsOf, wordsOfName } from './words';

const RESUME = anywhere('c? ?resumes?|cv|curriculum|lebenslauf|hoja de vida');
/** These start the ATS's own parse, and may not keep the file. */
const IMPORT = anywhere('auto ?fill\\w*|autocomplete|pre ?fill|import\\w*|easy apply|apply with|parse');
const OTHER_FILE = anywhere(
  'cover|letter|photo|picture|image|avatar|portfolio|transcripts?|certifi\\w+|diploma|licen[sc]e|samples?|additional|other|supporting',
  'references?|video|passport|proof|anschreiben|\\w*zeugnis\\w*|foto|weitere|andere|sonstige\\w*|lettre|autres?|carta|otros?',
);
/** What any upload box says. */
const ABOUT_UPLOADING =
  /\b(?:upload|attach\w*|choose|select|browse|drop|drag|click|files?|documents?|input|here|your|it|a|an|or|and|to|ref|max|\d*mb|pdf|docx?|required|\d+)\b/g;

/** What the nearest words that name a document say that it is. */
function purposeOf({ label, names, nearby, captions }: Field): 'resume' | 'import' | 'other' | undefined {
  const texts = [wordsOf(label), ...names.map(wordsOfName), ...[nearby, ...captions.slice(0, 3)].map(wordsOf)];
  for (const words of texts) {
    const [resume, other] = [words.search(RESUME), words.search(OTHER_FILE)];
    if (IMPORT.test(words.split(' ').slice(0, 6).join(' '))) return 'import';
    if (other >= 0 && (resume < 0 || other < resume)) return 'other';
    if (resume >= 0) return 'resume';
  }
  return undefined;
}

/** The one box that takes the resume: the first that asks for it, or a lone one that asks for nothing else. */
export function resumeUpload(fields: Field[]): Field | undefined {
  const uploads = fields.filter(
    ({ kind, accept }) => kind === 'file' && (!accept || /pdf|doc|\*\/\*|application/i.test(accept)),
  );
  const [only] = uploads;
  const isMute = ({ label, nearby }: Field): boolean =>
    !wordsOf(label || nearby)
      .replace(ABOUT_UPLOADING, '')
      .trim();
  const isLone = only && uploads.length === 1 && fields.length > 2 && !purposeOf(only) && isMute(only);
  return isLone ? only : uploads.find((field) => purposeOf(field) === 'resume');
}
