import { DOUBTFUL_BELOW } from '../../resume/doubt';
import { squash } from '../../resume/text';
import type { Field, Result } from '../field';
import { keyOf, type Remembered } from '../match/match';
import { limitOf, servesOtherPurpose } from '../match/off-limits';
import { SLOTS } from '../match/slots';
import { OFFERED_BELOW } from '../plan/answer';
import { agrees } from '../plan/fit';
import type { Item } from '../plan/plan';
import type { Conducted } from './conduct';

/** What became of one field. */
export interface Outcome {
  field: number;
  label: string;
  /** `offered` has a value that the user may put in. `answered` is none of the resume's business, and has its answer. */
  status: 'filled' | 'failed' | 'offered' | 'left' | 'answered';
  /** The resume's value. */
  value?: string;
  /** What the form holds in its place. */
  held?: string;
  note?: string;
  isDoubtful?: boolean;
  isRequired: boolean;
  /** What a choice for this field is remembered by, where the user may make one or has made one. */
  key?: string;
}

const PROBLEMS: Record<NonNullable<Result['problem']>, string> = {
  refused: 'The page did not keep it.',
  noReaction: 'The list did not open.',
  noOption: 'No option is clearly this one.',
  changed: 'The field changed during the fill.',
  needsUpload: "Not attached yet: press the page's Upload button.",
};

/** Goes by what the form holds at the end, and not by what was written to it. */
export function outcomesOf({ plan, attempts, saved }: Conducted, remembered: Remembered): Outcome[] {
  // A page that has taken a file often removes the input.
  const uploads = [...attempts.values()].map(({ item }) => item).filter(({ field }) => field.kind === 'file');
  const others = plan.items.filter(({ field }) => !uploads.some((upload) => upload.field.id === field.id));
  return [...uploads, ...others, ...saved]
    .filter(({ field }) => field.kind !== 'locked' && limitOf(field) !== 'trap')
    .map((item) => {
      const { field, match, text, answer } = item;
      const mayBeTaught =
        !match &&
        !limitOf(field) &&
        !servesOtherPurpose(field) &&
        !['checkbox', 'question', 'file'].includes(field.kind);
      return {
        field: field.id,
        label: labelOf(item, saved),
        value: text ?? answer?.spellings[0],
        isRequired: field.isRequired,
        key: mayBeTaught || (match && remembered[keyOf(field)]) ? keyOf(field) : undefined,
        ...judge(item, attempts.get(field.id)?.result),
      };
    });
}

function judge({ field, match, answer, text }: Item, result?: Result): Pick<Outcome, 'status'> & Partial<Outcome> {
  if (!answer) return field.value ? { status: 'answered' } : { status: 'left', note: match && 'Not in the resume.' };
  if (result?.problem) return { status: 'failed', note: PROBLEMS[result.problem] };
  const isDoubtful = answer.confidence < DOUBTFUL_BELOW;
  const picked = result?.picked?.filter((option) => shows(field, option)) ?? [];
  if (picked.length > 0) {
    const note =
      picked.length < answer.choices.length ? `${picked.length} of ${answer.choices.length} were taken.` : undefined;
    return { status: 'filled', value: picked.join(', '), isDoubtful, note };
  }
  if (agrees(field.value, answer) || (result && field.kind === 'file')) return { status: 'filled', isDoubtful };
  if (result) return { status: 'failed', note: PROBLEMS.refused };
  if (!text) return { status: 'failed', note: 'The field does not take it in this form.' };
  const note = answer.confidence < OFFERED_BELOW ? 'More likely wrong than right.' : undefined;
  return { status: 'offered', held: field.value || field.preset, note };
}

/** A widget may show less of an option than its list did, as in "+44" for "United Kingdom +44". */
const shows = ({ value }: Field, option: string): boolean =>
  value !== '' && (squash(value).includes(squash(option)) || squash(option).includes(squash(value)));

function labelOf({ field, match, entry }: Item, saved: Item[]): string {
  if (match && 'history' in match) {
    // Rows that are saved one by one all stand in the same place.
    const inList = saved.filter(
      (each) => each.match && 'history' in each.match && each.match.history === match.history,
    );
    const entries = [...new Set(inList.map((each) => each.entry))];
    const row = entries.includes(entry) ? entries.indexOf(entry) : entries.length + match.row;
    const part = match.part.replace(/[A-Z]/, (letter) => ` ${letter.toLowerCase()}`);
    return `${match.history === 'work' ? 'Job' : 'Degree'} ${row + 1}: ${part}`;
  }
  const { kind, label, nearby, hint, captions, names } = field;
  const own = kind === 'file' ? (match ? SLOTS[match.slot] : captions[0]) : undefined;
  return (own || label || nearby || hint || names[0] || 'Unlabelled field').replace(/^[\s*✱]+|[\s*✱:]+$/g, '');
}
