import { DOUBTFUL_BELOW } from '../../resume/doubt';
import type { History } from '../../resume/schema';
import type { Result, Scan, Step } from '../field';
import type { Remembered } from '../match/match';
import type { Slot } from '../match/slots';
import { OFFERED_BELOW } from '../plan/answer';
import type { Candidate } from '../plan/answers';
import { agrees } from '../plan/fit';
import { type Item, type Plan, plan, type Shortfall } from '../plan/plan';
import { isFree } from './free';

/** One frame's form, as the worker reaches it. */
export interface Form {
  scan(): Promise<Scan>;
  write(step: Step): Promise<Result>;
  /** Resolves to whether the row has its own Save button. */
  addRow(adder: number): Promise<boolean>;
  saveRow(fields: number[]): Promise<boolean>;
  finish(): Promise<void>;
}

export interface Order {
  candidate: Candidate & { file?: Step['file'] };
  remembered: Remembered;
  /** The fields that the user has picked. They are written whatever they hold, and no others are. */
  only?: number[];
}

export interface Conducted {
  /** The form as it stands at the end. */
  plan: Plan;
  attempts: Map<number, { item: Item; result: Result }>;
  /** The fields of the rows that were saved, as they stood before they closed. */
  saved: Item[];
  addedRows: number;
  /** Why the fill broke off. */
  error?: string;
}

/**
 * The file comes first, since the ATS may parse it into the form. A country changes the fields after it. The email comes
 * last, since it raises the ATS's warning of a duplicate, which later fields can clear.
 */
const TURNS: Partial<Record<Slot, number>> = { resumeFile: 0, country: 1, phoneCountry: 1, email: 3 };
const USUAL_TURN = 2;
const turnOf = ({ match }: Item): number => (match && 'slot' in match ? TURNS[match.slot] : undefined) ?? USUAL_TURN;

/** A bound for a page that keeps making new fields. */
const MOST_ROUNDS = 60;

/** Fills a form in rounds, and looks at it anew after each, because writing to a form changes it. */
export async function conduct(form: Form, first: Scan, { candidate, remembered, only }: Order): Promise<Conducted> {
  const done: Conducted = { plan: plan(first, candidate, remembered), attempts: new Map(), saved: [], addedRows: 0 };
  const fullLists = new Set<History>();
  /** An added row that has its own Save button, and the fields that were there before it. */
  let unsaved: { history: History; others: number[] } | undefined;

  async function look(): Promise<void> {
    const entries = done.saved.flatMap(({ entry }) => entry ?? []);
    done.plan = plan(await form.scan(), candidate, remembered, entries);
  }

  function isDue(item: Item): boolean {
    const { field, answer, text } = item;
    if (!answer || !text || done.attempts.has(field.id) || agrees(field.value, answer)) return false;
    if (only) return only.includes(field.id);
    return answer.confidence >= OFFERED_BELOW && isFree(item, done.plan, first.fields);
  }

  async function addRow({ history, missing }: Shortfall, adder: number): Promise<void> {
    const others = done.plan.items.map(({ field }) => field.id);
    if (await form.addRow(adder)) unsaved = { history, others };
    await look();
    if (done.plan.items.some(({ field }) => !others.includes(field.id))) done.addedRows++;
    if (done.plan.shortfalls.some((each) => each.history === history && each.missing >= missing))
      fullLists.add(history);
  }

  /** A row that needs the person stays open, and its list ends there. */
  async function saveRow(history: History, others: number[]): Promise<void> {
    const row = done.plan.items.filter(({ field }) => !others.includes(field.id));
    const isReady =
      row.some(({ entry }) => entry) &&
      row.every(({ field }) => field.value || !(field.isRequired || done.attempts.has(field.id)));
    if (isReady && (await form.saveRow(row.map(({ field }) => field.id)))) done.saved.push(...row);
    else fullLists.add(history);
    unsaved = undefined;
    await look();
  }

  /** Returns whether there was anything to do. */
  async function playRound(): Promise<boolean> {
    const due = done.plan.items.filter(isDue);
    const turn = Math.min(...due.map(turnOf));
    const list = done.plan.shortfalls.find(({ adder, history }) => adder !== undefined && !fullLists.has(history));
    if (turn > USUAL_TURN && unsaved) await saveRow(unsaved.history, unsaved.others);
    else if (turn > USUAL_TURN && !only && list?.adder !== undefined) await addRow(list, list.adder);
    else if (due.length === 0) return false;
    else {
      for (const item of due.filter((each) => turnOf(each) === turn))
        done.attempts.set(item.field.id, { item, result: await form.write(stepOf(item, candidate.file)) });
      await look();
    }
    return true;
  }

  try {
    for (let round = 0; round < MOST_ROUNDS; round++) if (!(await playRound())) break;
    await form.finish();
    await look();
  } catch (error) {
    // What was written up to here can still be undone.
    await form.finish().catch(() => {});
    done.error = (error as Error).message;
  }
  return done;
}

function stepOf({ field, answer, text = '' }: Item, file: Step['file']): Step {
  const isList = field.kind === 'select' || field.kind === 'combobox' || field.kind === 'tags';
  return {
    field: field.id,
    was: field.value,
    text,
    choices: (isList && answer?.choices) || [],
    isDoubtful: (answer?.confidence ?? 1) < DOUBTFUL_BELOW,
    file: field.kind === 'file' ? file : undefined,
  };
}
