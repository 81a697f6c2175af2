import type { Document } from '../document/document';
import { distinctBy } from '../resume/distinct';
import type { Claim, Resume } from '../resume/schema';
import { foldSkill } from '../resume/skills';
import { singleSpaced, squash } from '../resume/text';
import { readBasics } from './basics';
import { calibrate } from './confidence';
import { departmentFeatures, readDepartment } from './department';
import { readEntries } from './entries';
import type { Tag, Tagger } from './labels';
import { withOpeningSkills } from './lists';
import type { Model } from './model/model';
import { readRoles } from './roles';
import { type Segments, segmentsOf } from './segments';
import { claimOf, readSpans, type Span } from './tagging';
import { viewOf } from './view';

export interface Reading {
  resume: Resume<Claim>;
  /** Only the models need them. */
  segments(): Segments;
}

/** The on-device voter. One model gives each line its role, then a tagger for each part finds the values. */
export function readResume(document: Document, model: Model): Reading {
  const view = viewOf(document, model.lexicon);
  const roles = readRoles(view, model);
  const spans = (tagger: Tagger): Span[] => readSpans(tagger, view, roles, model);
  const listed = withOpeningSkills(spans('lists'), view).filter(
    ({ chance, lineChance }) => lineChance > 0.5 && chance > 0.2,
  );
  const list = (tag: Tag, normalise = singleSpaced): Claim[] =>
    distinctBy(
      listed.filter((span) => span.tag === tag).map((span) => claimOf(span, normalise)),
      ({ value }) => squash(value),
    );

  const resume: Resume<Claim> = {
    basics: readBasics(spans('contact'), view, roles, document),
    work: readEntries('work', spans('work'), roles, view, document),
    education: readEntries('education', spans('education'), roles, view, document),
    skills: list('skill', foldSkill),
    languages: list('language'),
    certifications: list('certification'),
  };
  resume.basics.department = readDepartment(departmentFeatures(view, resume), model.department);
  calibrate(resume, model.calibration);
  return { resume, segments: () => segmentsOf(roles) };
}
