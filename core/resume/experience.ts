import { PRESENT } from './dates';
import type { Claim, Entry } from './schema';

/**
 * Years in work, to one decimal. Time in two jobs at once counts once. A year without a month counts from its middle,
 * and a job that lies within one such year counts as half of it.
 */
export function yearsOfExperience(jobs: Entry<Claim>[], today = new Date()): number {
  const now = 12 * today.getFullYear() + today.getMonth() + 1;
  const monthOf = (date: string, included: number): number => {
    const [year = 0, month] = date.split('-').map(Number);
    return date === PRESENT ? now : Math.min(now, 12 * year + (month ? month - 1 + included : 6));
  };
  const periods = jobs.flatMap(({ start, end }) => {
    if (!start || !end) return [];
    const [from, to] = [monthOf(start.value, 0), monthOf(end.value, 1)];
    return { from: /^\d{4}$/.test(end.value) && start.value === end.value ? from - 6 : from, to };
  });
  let [months, counted] = [0, 0];
  for (const { from, to } of periods.toSorted((a, b) => a.from - b.from)) {
    months += Math.max(0, to - Math.max(from, counted));
    counted = Math.max(counted, to);
  }
  return Math.round(months / 1.2) / 10;
}
