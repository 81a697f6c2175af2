import { partOf, type Role, ROLES } from './labels';
import { lineFeatures } from './line-features';
import { likeliest } from './model/crf';
import type { Model } from './model/model';
import type { View } from './view';

export interface LineRole {
  role: Role;
  /** The probability that the line has one of these roles. */
  chanceOf(roles: Role[]): number;
}

const SHORTEST_LONG_LIST = 8;
/** How many of a long list's items speak for the rest. */
const SPEAKERS = 3;

/**
 * Each line's role. A job's many like points, such as awards with their years, can add up to more evidence than the heading
 * above them, and the model then takes one of them for a heading. Such a list is read again by its first items alone.
 */
export function readRoles(view: View, model: Model): LineRole[] {
  const features = lineFeatures(view);
  const roles = model.lines.predict(features).map(roleOf);
  const isMisread = (list: number[]): boolean =>
    partOf(roles[list[0]! - 1]?.role ?? 'other') === 'work' &&
    list.some((line) => roles[line]?.role === 'other heading');
  const misread = longLists(view).filter(isMisread);
  if (misread.length === 0) return roles;

  const silent = new Set(misread.flatMap((list) => list.slice(SPEAKERS)));
  const heard = model.lines.predict(features.filter((_, line) => !silent.has(line))).map(roleOf);
  let at = -1;
  return roles.map((_, line) => heard[silent.has(line) ? at : ++at]!);
}

const roleOf = (chances: Float64Array): LineRole => ({
  role: ROLES[likeliest(chances)] ?? 'other',
  chanceOf: (roles) => roles.reduce((sum, role) => sum + (chances[ROLES.indexOf(role)] ?? 0), 0),
});

/** The lines of each long run of bullets that has none of the usual headings in it. */
function longLists({ lines }: View): number[][] {
  const lists: number[][] = [[]];
  for (const { number, bullet, heading } of lines) {
    if (bullet && !heading) lists.at(-1)!.push(number);
    else if (lists.at(-1)!.length > 0) lists.push([]);
  }
  return lists.filter((list) => list.length >= SHORTEST_LONG_LIST);
}
