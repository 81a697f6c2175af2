import type { Field } from '../field';
import { anywhere, wordsOf, wordsOfName } from './words';

const RESUME = anywhere('resumes?|cv|curriculum|lebenslauf|hoja de vida');
/** These start the ATS's own parse, and may not keep the file. */
const IMPORT = anywhere('auto ?fill\\w*|autocomplete|pre ?fill|import\\w*|easy apply|apply with|parse');
const OTHER_FILE = anywhere(
  'cover|letter|photo|picture|image|avatar|portfolio|transcripts?|certifi\\w+|diploma|licen[sc]e|samples?|additional|other|supporting',
  'references?|video|passport|proof|anschreiben|\\w*zeugnis\\w*|foto|weitere|andere|sonstige\\w*|lettre|autres?|carta|otros?',
);
/** What any upload box says. */
const ABOUT_UPLOADING =
  /\b(?:upload|attach\w*|choose|select|browse|drop|drag|click|files?|documents?|input|here|your|it|a|an|or|and|to|ref|max|\d*mb|pdf|docx?|required|\d+)\b/g;

/** From the best box for the resume to the worst. */
const FITS = ['named', 'captioned', 'alsoImports', 'unknown', 'none'] as const;

/** Goes by the nearest words that name a document. */
function fitOf({ label, names, nearby, captions }: Field): (typeof FITS)[number] {
  const own = [wordsOf(label), ...names.map(wordsOfName)];
  for (const words of [...own, ...[nearby, ...captions.slice(0, 3)].map(wordsOf)]) {
    const [first, second] = [RESUME, IMPORT, OTHER_FILE]
      .filter((pattern) => pattern.test(words))
      .toSorted((a, b) => words.search(a) - words.search(b));
    if (!first) continue;
    if (first !== RESUME) return 'none';
    if (second === IMPORT) return 'alsoImports';
    return own.includes(words) ? 'named' : 'captioned';
  }
  return 'unknown';
}

/** The one box that takes the resume: the one that asks for it most plainly, or a lone one that asks for nothing else. */
export function resumeUpload(fields: Field[]): Field | undefined {
  const uploads = fields.filter(
    ({ kind, accept }) => kind === 'file' && (!accept || /pdf|doc|\*\/\*|application/i.test(accept)),
  );
  const [best] = uploads.toSorted((a, b) => FITS.indexOf(fitOf(a)) - FITS.indexOf(fitOf(b)));
  if (!best || fitOf(best) === 'none') return undefined;
  const isMute = !wordsOf(best.label || best.nearby)
    .replace(ABOUT_UPLOADING, '')
    .trim();
  return fitOf(best) !== 'unknown' || (uploads.length === 1 && fields.length > 2 && isMute) ? best : undefined;
}
