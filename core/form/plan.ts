import { PRESENT } from '../resume/dates';
import { splitName } from '../resume/names';
import type { Consensus } from '../resume/schema';
import type { Field, Step } from './field';
import { match, type Slot } from './match';

/** What to write where. A field that already holds something keeps it. */
export function plan(fields: Field[], resume: Consensus): Step[] {
  const values = valuesOf(resume);
  const slots = fields.map(match);
  return slots.flatMap((slot, field) => {
    // Only an email address is asked for twice, to confirm it.
    const repeated =
      slots.indexOf(slot) < field && !(slot === 'email' && /confirm|retype/i.test(fields[field]?.label ?? ''));
    const value = slot && !repeated && !fields[field]?.value && values[slot];
    return value ? [{ field, value }] : [];
  });
}

function valuesOf({ basics, work, skills }: Consensus): Partial<Record<Slot, string>> {
  const name = basics.name && splitName(basics.name.value);
  const current = work.find(({ end }) => end?.value === PRESENT);
  return {
    ...Object.fromEntries(Object.entries(basics).map(([field, verdict]) => [field, verdict?.value])),
    fullName: basics.name?.value,
    firstName: name?.first,
    middleName: name?.middle,
    lastName: name?.last,
    skills: skills.map(({ value }) => value).join(', '),
    currentCompany: current?.company?.value,
    currentTitle: current?.title?.value,
  };
}
