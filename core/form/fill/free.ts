import type { Field } from '../field';
import { slotOf } from '../match/slots';
import { agrees } from '../plan/fit';
import { type Item, itemFor, type Plan } from '../plan/plan';

/** Whether a field holds nothing that a person typed or the record had. The `original` fields are those at the click. */
export function isFree(item: Item, planned: Plan, original: Field[]): boolean {
  const { field, match, answer } = item;
  const heldBy = (other?: Item): string | undefined => original.find(({ id }) => id === other?.field.id)?.value;
  // A dialling code belongs to its number. Without one it is the page's guess.
  if (slotOf(match) === 'phoneCountry') return !field.isEdited && !heldBy(itemFor(planned, 'phone'));
  // A list's first option is the browser's choice in a blank form or row, and may be the record's in any other.
  if (field.preset && answer && !agrees(field.preset, answer))
    return !planned.items.some((other) => isBeside(item, other) && heldBy(other) && !other.field.isEdited);
  // What has come into an empty field since the fill began is the ATS's parse of the file.
  return !field.value || (heldBy(item) === '' && !field.isEdited);
}

/** In the same row, or a text about the person. An account's email makes no record. */
function isBeside({ entry }: Item, other: Item): boolean {
  const slot = slotOf(other.match);
  return entry ? other.entry === entry : Boolean(slot) && slot !== 'email' && /text|locked/.test(other.field.kind);
}
