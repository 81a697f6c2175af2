/** How much of a text another has. BLEU follows sacreBLEU's defaults, and ROUGE those of rouge-score. */
import { distance } from 'fastest-levenshtein';

const ORDERS = [1, 2, 3, 4];

function countsOf(tokens: string[], order = 1): Map<string, number> {
  const counts = new Map<string, number>();
  for (let end = order; end <= tokens.length; end++) {
    const gram = tokens.slice(end - order, end).join(' ');
    counts.set(gram, (counts.get(gram) ?? 0) + 1);
  }
  return counts;
}

function shared(a: string[], b: string[], order: number): number {
  const others = countsOf(b, order);
  return [...countsOf(a, order)].reduce((sum, [gram, count]) => sum + Math.min(count, others.get(gram) ?? 0), 0);
}

/** The "13a" rules: punctuation stands apart, except a point or a comma between digits, and a hyphen after a letter. */
function bleuTokens(text: string): string[] {
  const spaced = text.replace(/[!-&(-+/:-@[-`{-~]|(?<!\d)[.,]|[.,](?!\d)|(?<=\d)-/g, ' $& ');
  return spaced.match(/\S+/g) ?? [];
}

/** What BLEU adds up over a corpus: both lengths, then the n-grams that match and that were given, for each order. */
export function bleuCounts(wanted: string, found: string): number[] {
  const [a, b] = [bleuTokens(wanted), bleuTokens(found)];
  return [a.length, b.length, ...ORDERS.flatMap((order) => [shared(a, b, order), Math.max(0, b.length - order + 1)])];
}

export function bleu(corpus: number[][]): number {
  const total = (i: number): number => corpus.reduce((sum, counts) => sum + (counts[i] ?? 0), 0);
  if (total(2) === 0 || total(2 * ORDERS.length + 1) === 0) return 0;
  // Each order without a match counts as half of what the one before it would.
  let smoothing = 1;
  const logs = ORDERS.map((order) => Math.log((total(2 * order) || (smoothing /= 2)) / total(2 * order + 1)));
  const brevity = Math.min(0, 1 - total(0) / total(1));
  return Math.exp(brevity + logs.reduce((a, b) => a + b) / ORDERS.length);
}

/** Unlike rouge-score, it keeps letters from outside ASCII. */
export const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

const harmonic = (common: number, a: string[], b: string[]): number => (2 * common) / (a.length + b.length);

export function rouge1(wanted: string, found: string): number {
  const [a, b] = [wordsOf(wanted), wordsOf(found)];
  return harmonic(shared(a, b, 1), a, b);
}

export function rougeL(wanted: string, found: string): number {
  const [a, b] = [wordsOf(wanted), wordsOf(found)];
  let row = new Uint32Array(b.length + 1);
  for (const word of a) {
    const next = new Uint32Array(row.length);
    b.forEach((other, j) => (next[j + 1] = word === other ? row[j]! + 1 : Math.max(row[j + 1]!, next[j]!)));
    row = next;
  }
  return harmonic(row[b.length]!, a, b);
}

/** Of how often each token occurs. Two empty lists are the same. */
export function cosine(a: string[], b: string[]): number {
  const [x, y] = [countsOf(a), countsOf(b)];
  const product = (p: typeof x, q: typeof x): number =>
    [...p].reduce((sum, [key, n]) => sum + n * (q.get(key) ?? 0), 0);
  return x.size + y.size === 0 ? 1 : product(x, y) / Math.sqrt(product(x, x) * product(y, y)) || 0;
}

export const levenshtein = (a: string, b: string): number =>
  a === b ? 1 : 1 - distance(a, b) / Math.max(a.length, b.length);
