/** What a terminal shows as colour or bold type. */
// oxlint-disable-next-line no-control-regex
const COLOUR_CODE = /\x1B(?:\[[\d;:]*[mK]|\(B)/g;
/** No script stacks this many accents, and putting them in order costs the square of their number. */
const HEAPED_MARKS = /(\p{M}{30})\p{M}+/gu;
const LIGATURE = /[\uFB00-\uFB06]/g;
/** Soft hyphens, zero-width spaces, direction marks and control codes. Joiners stay, since some scripts spell with them. */
// oxlint-disable-next-line no-control-regex
const UNSEEN = /[\0-\x08\x0B\x0C\x0E-\x1F\x7F-\x9F\xAD\u200B\u200E\u200F\u202A-\u202E\u2060\uFEFF\uFFFC-\uFFFF]/g;
const ODD_SPACE = /[\n\r\xA0\u2000-\u200A\u2028\u2029\u202F\u205F\u3000]/g;
/** Symbol and Wingdings keep their bullets in the private use area. */
const SYMBOL_BULLET = /[\uF06C\uF06E\uF076\uF0A7\uF0A8\uF0B7\uF0D8\uF0FC]/g;
const ICON = /\p{Co}/gu;

/** The characters that Windows-1252 has for the bytes 0x80 to 0x9F. */
const HIGH_BYTES = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ';
const TAIL = `[${HIGH_BYTES}\\xA0-\\xBF]`;
/**
 * UTF-8 that was once read as Windows-1252: "Ã©" for "é", "â€“" for "–". The letters of other scripts count only in a
 * row, since one alone looks like the "ß“" of sound text.
 */
const MISREAD = new RegExp(
  `(?:(?:[Â-ß]${TAIL}|[à-ï]${TAIL}{2}) ?){2,}|[ÂÃÄÅ]${TAIL}|Ì[€\x81‚ƒˆŠŒ§]|(?:á[º»]|[âï]${TAIL}|ðŸ${TAIL})${TAIL}`,
  'g',
);

/** The same, after its last byte was lost or turned into a plain space. */
const MISREAD_STUMP = /ï¼|â€(?![\p{L}])|(?<!\p{Lu})Â(?=\s|$)|(?<=\p{Lu}{2})Â(?= *$)/gu;
const STUMPS: Record<string, string> = { 'ï¼': '-', 'â€': '”' };

/** Removes what is an accident of the file's encoding and not part of what a person reads. */
export function cleanText(text: string): string {
  if (/^[\t -~•–—’]*$/.test(text)) return text;
  return text
    .replace(COLOUR_CODE, '')
    .replace(MISREAD, reread)
    .replace(MISREAD_STUMP, (stump) => STUMPS[stump] ?? '')
    .replace(LIGATURE, (ligature) => ligature.normalize('NFKC'))
    .replace(UNSEEN, '')
    .replace(ODD_SPACE, ' ')
    .replace(/[‐‑－]+|-[‐‑]/g, '-')
    .replace(SYMBOL_BULLET, '•')
    .replace(ICON, '\t')
    .replace(HEAPED_MARKS, '$1')
    .normalize();
}

function reread(misread: string): string {
  const bytes = Uint8Array.from(misread, (each) =>
    HIGH_BYTES.includes(each) ? 0x80 + HIGH_BYTES.indexOf(each) : each.charCodeAt(0),
  );
  return new TextDecoder().decode(bytes);
}

/** Four or more single letters in a row, with wider gaps between words. */
const LETTER_SPACED = /(?<!\S)\p{L}(?: {1,3}[\p{L}&'’.-](?!\S)){3,}/gu;

/** "W O R K  H I S T O R Y" becomes "WORK HISTORY". */
export function closeUpLetters(text: string): string {
  return text.replace(LETTER_SPACED, (spaced) =>
    /\p{Lu}/u.test(spaced) ? spaced.replace(/ +/g, (gap) => (gap.length > 1 ? ' ' : '')) : spaced,
  );
}
