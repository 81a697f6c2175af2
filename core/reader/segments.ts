import { type Part, partOf, PARTS, ROLES } from './labels';
import type { LineRole } from './roles';

interface Segment {
  /** With its headings, and with the lines that may well be its own. */
  lines: number[];
  /** It was found, and the model has little doubt about it. */
  isSure: boolean;
}

export type Segments = Record<Part, Segment>;

const FAIR_CHANCE = 0.2;
const SURE = 0.8;

export function segmentsOf(roles: LineRole[]): Segments {
  const segmentOf = (part: Part): Segment => {
    const own = ROLES.filter((role) => partOf(role) === part);
    const chances = roles.map((line) => line.chanceOf(own));
    const lines = [...chances.keys()].filter((line) => (chances[line] ?? 0) > FAIR_CHANCE);
    const sum = lines.reduce((total, line) => total + (chances[line] ?? 0), 0);
    return { lines, isSure: lines.some((line) => !roles[line]?.role.endsWith('heading')) && sum > SURE * lines.length };
  };
  return Object.fromEntries(PARTS.map((part) => [part, segmentOf(part)])) as Segments;
}
