import { singleSpaced } from './text';

export interface NameParts {
  first: string;
  middle?: string;
  last?: string;
}

/** "Ing", "Med" and "Nat" are given names too, so they need their dot. */
const HONORIFICS =
  /^(?:(?:dr|dra|prof|mrs?|ms|mx|miss|sir|mme|mlle|herr|frau|sra?|dipl\.?-\p{L}+)(?:\. ?-?| )|(?:ing|med|rer|nat)\. ?)+/iu;
const CREDENTIALS = /(?:,? (?:Ph\.?D|M\.?D|MBA|M\.?Sc|B\.?Sc|CPA|CFA|PMP|P\.?E|RN|BSN|LCSW|SHRM-S?CP|Esq)\.?){1,10}$/;
/** A generation is part of the name, and no part of the last name. */
const GENERATION = /,? (?:[JS]r\.?|I{2,3}|IV)$/;
const PARTICLE = /^(?:van|von|de[lnr]?|della|d[aiou]s?|l[aeo]s?|te[nr]|zu[mr]?|bin|binti|bint|ibn|al|el|st\.?)$/i;
/** Spanish given names that have a particle in them. The surnames come after. */
const COMPOUND_GIVEN_NAME =
  /^\S+ (?:del (?:pilar|carmen|mar|rosario|roc[ií]o)|de (?:los [aá]ngeles|los dolores|las mercedes|la luz|jes[uú]s|lourdes|dios))(?= )/i;

/** A name without honorifics and credentials. */
export function bareName(name: string): string {
  return singleSpaced(name).replace(HONORIFICS, '').replace(CREDENTIALS, '');
}

/** The last name stands before a comma, or runs from the first particle on ("van der Meer"), or is the last word. */
export function splitName(name: string): NameParts {
  const [before = '', after] = bareName(name).replace(GENERATION, '').split(/, */);
  const compound = after ? undefined : COMPOUND_GIVEN_NAME.exec(before)?.[0];
  if (compound) return { first: compound, last: before.slice(compound.length + 1) };
  const [first = '', ...rest] = (after ?? before).split(' ');
  const particle = rest.findIndex((word) => PARTICLE.test(word));
  const lastStart = after ? rest.length : particle >= 0 ? particle : rest.length - 1;
  return {
    first,
    middle: rest.slice(0, lastStart).join(' ') || undefined,
    last: after ? before : rest.slice(lastStart).join(' ') || undefined,
  };
}
