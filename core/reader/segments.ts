import { type Part, partOf, PARTS } from './labels';
import type { LineRole } from './tagging';

/** The line numbers of each part of a resume. Headings are in none of them. */
export type Segments = Record<Part, number[]>;

export function segmentsOf(roles: LineRole[]): Segments {
  const segments = Object.fromEntries(PARTS.map((part) => [part, [] as number[]])) as Segments;
  roles.forEach(({ role }, line) => {
    if (!role.endsWith('heading')) segments[partOf(role)].push(line);
  });
  return segments;
}
