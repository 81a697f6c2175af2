import { findDates, PRESENT } from '../resume/dates';
import { fold } from '../resume/text';
import type { Candidate } from './candidate';
import { ROUTES } from './routes';

const RESUME = /\b(?:resumes?|cvs?|curriculum|lebenslauf|hoja de vida)\b/;
/** Not words that can be in a name or a job title, such as "portfolio" or "policy". */
const SOMETHING_ELSE =
  /\b(?:cover|letter|anschreiben|motivation\w*|lettre|carta de|transcripts?|\w*zeugnis\w*|diplomas?|certificates?|references|work samples?|photo|avatar|passport|privacy|datenschutz\w*|terms|notice|poster|job (?:description|ad)|brochure|handbook)\b/;
const ADVICE = /\b(?:templates|samples|examples|tips|writing guide)\b/;

const wordsOf = (text: string): string => fold(text.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')).replace(/[^a-z]+/g, ' ');

/** What a page says that a thing is. Its own label counts before its surroundings, and the first word that says either. */
export function kindOf({ label, context }: Pick<Candidate, 'label' | 'context'>): 'resume' | 'other' | 'unknown' {
  for (const words of [wordsOf(label), wordsOf(context)]) {
    const [resume = Infinity, other = Infinity] = [RESUME.exec(words)?.index, SOMETHING_ELSE.exec(words)?.index];
    if (other < resume || ADVICE.test(words)) return 'other';
    if (resume < other) return 'resume';
  }
  return 'unknown';
}

/**
 * The candidates in tiers, the likeliest first, each tier from the newest down. A tier of one is read without asking.
 * `offered` has every candidate that the user may want in its place. On a form, a file that does not say what it is
 * is only offered, since it is more often the employer's than the applicant's.
 */
export function rank(found: Candidate[], hasForm: boolean): { tiers: Candidate[][]; offered: Candidate[] } {
  const distinct = found.filter(({ key }, i) => found.findIndex((other) => other.key === key) === i);
  const isShownAsText = ({ route }: Candidate): boolean => route === 'selection' || route === 'tab' || route === 'text';
  const newestFirst = distinct.toSorted((a, b) => timeOf(b).localeCompare(timeOf(a)));
  const likely = newestFirst.filter((each) => isShownAsText(each) || kindOf(each) !== 'other');
  const tiers = ROUTES.flatMap((route) => {
    const own = likely.filter((each) => each.route === route);
    const named = own.filter((each) => kindOf(each) === 'resume');
    return [named, route === 'link' && hasForm ? [] : own.filter((each) => !named.includes(each))];
  });
  return { tiers: tiers.filter((tier) => tier.length > 0), offered: [...new Set([...likely, ...newestFirst])] };
}

const AGO = /(\d+|an?) (minute|hour|day|week|month|year)s? ago|today|yesterday/i;
const DAYS: Record<string, number> = { minute: 1 / 1440, hour: 1 / 24, day: 1, week: 7, month: 30, year: 365 };

/** When the page says that a file was added, as text that sorts by time. */
function timeOf({ label, context }: Candidate): string {
  const ago = AGO.exec(context);
  if (ago) {
    const days = ago[2] ? (Number(ago[1]) || 1) * (DAYS[ago[2].toLowerCase()] ?? 0) : Number(/^y/i.test(ago[0]));
    return new Date(Date.now() - days * 86_400_000).toISOString();
  }
  const dates = findDates(`${context} ${label}`.replaceAll('_', ' ')).filter(({ value }) => value !== PRESENT);
  const days = dates.map(({ value, text }) => {
    const numbers = (text.match(/(?<!\d)\d\d?(?!\d)/g) ?? []).map(Number);
    const month = /\p{L}/u.test(text) ? -1 : numbers.indexOf(Number(value.slice(5)));
    return `${value}-${String(numbers.find((_, i) => i !== month) ?? 0).padStart(2, '0')}`;
  });
  return days.toSorted().at(-1) ?? '';
}
