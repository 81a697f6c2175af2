import type { Document } from '../document/document';
import type { Claim, Resume } from '../resume/schema';
import { foldSkill } from '../resume/skills';
import { readBasics } from './basics';
import { readEducation, readWork } from './entries';
import { claim, findAll } from './pieces';
import { segment, type Segments } from './segments';

export interface Reading {
  resume: Resume<Claim>;
  segments: Segments;
}

/** An item of a list. One that ends in a colon is a group's heading. */
const LIST_ITEM = /(?:^|[,;:•·|\t]) *([\p{L}\p{N}.][^,;:•·|\t]{0,40}?)(?=\.? *(?:[,;•·|\t]|$))/u;

/** The on-device voter. */
export function readResume(document: Document): Reading {
  const segments = segment(document);
  const resume = {
    basics: readBasics(document, segments),
    work: readWork(document, segments.work),
    education: readEducation(document, segments.education),
    skills: findAll(document, segments.skills, LIST_ITEM).flatMap((source) => claim(source, 0.6, foldSkill) ?? []),
  };
  return { resume, segments };
}

/** A resume says how to reach someone, or what they did. */
export function isResume({ resume: { basics, work, education, skills } }: Reading): boolean {
  const signs = [basics.email, basics.phone, work[0], education[0], skills[0]];
  return signs.some(Boolean);
}
