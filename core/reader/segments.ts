import type { Document } from '../document/document';
import { type Section, sectionOpenedBy } from '../resume/headings';

/** The line numbers of each part of a resume. Headings are in none of them. */
export type Segments = Record<Section | 'header', number[]>;

export function segment({ lines }: Document): Segments {
  const segments: Segments = {
    header: [],
    summary: [],
    work: [],
    education: [],
    skills: [],
    languages: [],
    certifications: [],
    other: [],
  };
  let current = segments.header;
  lines.forEach(({ text }, line) => {
    const section = sectionOpenedBy(text);
    if (section) current = segments[section];
    else current.push(line);
  });
  return segments;
}
