import { PRESENT } from './dates';
import type { Claim, Entry } from './schema';

/** Years in work, to one decimal. Time in two jobs at once counts once, and a year without a month counts from its middle. */
export function yearsOfExperience(jobs: Entry<Claim>[], today = new Date()): number {
  const now = 12 * today.getFullYear() + today.getMonth() + 1;
  const monthOf = (date: string, included: number): number => {
    const [year = 0, month] = date.split('-').map(Number);
    return date === PRESENT ? now : Math.min(now, 12 * year + (month ? month - 1 + included : 6));
  };
  const periods = jobs.flatMap(({ start, end }) =>
    start && end ? [{ from: monthOf(start.value, 0), to: monthOf(end.value, 1) }] : [],
  );
  let [months, counted] = [0, 0];
  for (const { from, to } of periods.toSorted((a, b) => a.from - b.from)) {
    months += Math.max(0, to - Math.max(from, counted));
    counted = Math.max(counted, to);
  }
  return Math.round(months / 1.2) / 10;
}
