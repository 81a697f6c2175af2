import { DocumentError } from '../document';
import { type Host, OCR_LANGUAGES, type OcrLanguage, type OnProgress } from '../host';
import type { Word } from '../layout/page';

/** Words that each language uses often and the others do not. They need no accents, so any model can read them. */
const COMMON_WORDS: Record<OcrLanguage, RegExp> = {
  eng: /^(?:and|the|of|for|with|to|skills|experience)$/i,
  deu: /^(?:und|der|die|von|mit|im|bis|bei|kenntnisse|ausbildung)$/i,
  fra: /^(?:et|des|les|du|pour|avec|dans|formation|langues)$/i,
  spa: /^(?:y|del|los|las|para|con|experiencia|idiomas)$/i,
};

/**
 * Reads a document's images one after the other, and gives their words in points. `scale` is pixels to the point.
 * An image that turns out to be in another language is read again, since the English model has few accents.
 */
export function createScanner(
  host: Host,
  images: number,
  onProgress: OnProgress,
): (image: Uint8Array, scale: number) => Promise<Word[]> {
  let language: OcrLanguage = 'eng';
  let done = 0;
  const recognise = (image: Uint8Array): Promise<Word[]> =>
    host
      .recognise(image, language, (share) => onProgress((done + share) / images))
      .catch((cause: unknown) => {
        throw new DocumentError('The scan could not be read. The image may be damaged or cut short.', { cause });
      });

  return async (image, scale) => {
    onProgress(done / images);
    let words = await recognise(image);
    const likeliest = languageOf(words) ?? language;
    if (likeliest !== language) {
      language = likeliest;
      words = await recognise(image);
    }
    done++;
    return words.map(({ text, left, top, right, bottom, size }) => ({
      text,
      left: left / scale,
      top: top / scale,
      right: right / scale,
      bottom: bottom / scale,
      size: Math.round(size / scale),
    }));
  };
}

function languageOf(words: Word[]): OcrLanguage | undefined {
  const counts = OCR_LANGUAGES.map((language) => words.filter(({ text }) => COMMON_WORDS[language].test(text)).length);
  const most = Math.max(...counts);
  return most >= 3 ? OCR_LANGUAGES[counts.indexOf(most)] : undefined;
}
