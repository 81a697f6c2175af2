export interface NameParts {
  first: string;
  middle?: string;
  last?: string;
}

const HONORIFICS = /^(?:(?:dr|prof|mrs?|ms|mx|miss|mme|dipl\.-\p{L}+|ing)\.? )+/iu;
const SUFFIXES = /(?:,? (?:[JS]r\.?|I{2,3}|IV|Ph\.?D\.?|M\.?D\.?|MBA|CPA|PMP|RN|Esq\.?))+$/;
const PARTICLE = /^(?:van|von|de[lnr]?|della|d[aiou]s?|l[aeo]s?|te[nr]|zu[mr]?|bin|binti|ibn|al|el|st\.?)$/i;

/** The last name is the last word, or everything from the first particle on: "van der Meer". Or it stands before a comma. */
export function splitName(name: string): NameParts {
  const [before = '', after = ''] = name.replace(SUFFIXES, '').replace(HONORIFICS, '').split(/, */);
  if (after)
    return { first: after.split(' ')[0] ?? '', middle: after.split(' ').slice(1).join(' ') || undefined, last: before };
  const [first = '', ...rest] = before.split(' ');
  const particle = rest.findIndex((word) => PARTICLE.test(word));
  const lastStart = particle >= 0 ? particle : rest.length - 1;
  return {
    first,
    middle: rest.slice(0, lastStart).join(' ') || undefined,
    last: rest.slice(lastStart).join(' ') || undefined,
  };
}
