import type { History } from '../../resume/schema';
import type { Field, Result, Scan, Step } from '../field';
import type { Remembered } from '../match/match';
import { type Slot, slotOf } from '../match/slots';
import { DOUBTFUL_BELOW, OFFERED_BELOW } from '../plan/answer';
import type { Candidate } from '../plan/answers';
import { agrees } from '../plan/fit';
import { type Item, itemFor, type Plan, plan } from '../plan/plan';

/** One frame's form, as the worker reaches it. */
export interface Form {
  scan(): Promise<Scan>;
  write(step: Step): Promise<Result>;
  addRow(adder: number): Promise<void>;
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
  addedRows: number;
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
  const attempts: Conducted['attempts'] = new Map();
  const fullLists = new Set<History>();
  const original = new Map(first.fields.map(({ id, value }) => [id, value]));
  const look = async (): Promise<Plan> => plan(await form.scan(), candidate, remembered);
  let [planned, addedRows] = [plan(first, candidate, remembered), 0];

  const isDue = (item: Item): boolean => {
    const { field, answer, text } = item;
    if (!answer || !text || attempts.has(field.id) || agrees(field.value, answer)) return false;
    if (only) return only.includes(field.id);
    return answer.confidence >= OFFERED_BELOW && isFree(item, planned, original);
  };

  for (let round = 0; round < MOST_ROUNDS; round++) {
    const due = planned.items.filter(isDue);
    const turn = Math.min(...due.map(turnOf));
    const list = only
      ? undefined
      : planned.shortfalls.find((each) => each.adder !== undefined && !fullLists.has(each.history));
    if (turn > USUAL_TURN && list?.adder !== undefined) {
      await form.addRow(list.adder);
      const before = planned.items.length;
      planned = await look();
      if (planned.items.length > before) addedRows++;
      const left = planned.shortfalls.find(({ history }) => history === list.history)?.missing ?? 0;
      if (left >= list.missing) fullLists.add(list.history);
      continue;
    }
    if (due.length === 0) break;
    for (const item of due.filter((each) => turnOf(each) === turn))
      attempts.set(item.field.id, { item, result: await form.write(stepOf(item, candidate.file)) });
    if (turn === TURNS.resumeFile) await putBack(form, first.fields);
    planned = await look();
  }
  await form.finish();
  return { plan: await look(), attempts, addedRows };
}

/** Whether a field holds nothing that a person typed or the record had. */
function isFree({ field, match }: Item, planned: Plan, original: Map<number, string>): boolean {
  // A dialling code belongs to its number. Without one it is the page's guess.
  if (slotOf(match) === 'phoneCountry')
    return field.typed === undefined && !original.get(itemFor(planned, 'phone')?.field.id ?? -1);
  // What has come into an empty field since the fill began is the ATS's parse of the file.
  return !field.value || (original.get(field.id) === '' && field.typed === undefined);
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

/** An ATS's parse may overwrite what the person had typed, before it or while it ran. */
async function putBack(form: Form, before: Field[]): Promise<void> {
  const { fields } = await form.scan();
  for (const field of fields.filter(({ kind }) => kind === 'text' || kind === 'textarea')) {
    const earlier = before.find(({ id }) => id === field.id);
    const text = field.typed === earlier?.typed ? earlier?.value : field.typed;
    if (text && text !== field.value) await form.write(stepOf({ field, text }, undefined));
  }
}
