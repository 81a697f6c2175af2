import { storage } from 'wxt/utils/storage';
import { z } from 'zod';
import type { Remembered } from '../../form/match/match';
import { type Slot, SLOTS } from '../../form/match/slots';

export const slotSchema = z.enum(Object.keys(SLOTS) as Slot[]);

const VERSION = 1;
const storedSchema = z.object({ version: z.literal(VERSION), slots: z.record(z.string(), slotSchema) });
const keyOf = (origin: string) => `local:choices.${origin}` as const;

/** What the user has said that a site's fields ask for. It names slots, and never holds a candidate's values. */
export async function loadChoices(origin: string): Promise<Remembered> {
  return storedSchema.safeParse(await storage.getItem(keyOf(origin))).data?.slots ?? {};
}

export async function saveChoice(origin: string, key: string, slot?: Slot): Promise<void> {
  const slots = await loadChoices(origin);
  if (slot) slots[key] = slot;
  else delete slots[key];
  await storage.setItem(keyOf(origin), { version: VERSION, slots });
}
