import { type DegreeLevel, degreeLevelOf } from './degrees';
import { yearsOfExperience } from './experience';
import { type NameParts, splitName } from './names';
import type { Claim, Resume } from './schema';

interface Derived {
  nameParts?: NameParts;
  yearsOfExperience: number;
  /** One for each entry of the education. */
  degreeLevels: (DegreeLevel | null)[];
}

/** What follows from the values, and so needs no vote of its own. */
export function derive({ basics, work, education }: Resume<Claim>): Derived {
  return {
    nameParts: basics.name && splitName(basics.name.value),
    yearsOfExperience: yearsOfExperience(work),
    degreeLevels: education.map(({ degree }) => degreeLevelOf(degree?.value ?? '') ?? null),
  };
}
