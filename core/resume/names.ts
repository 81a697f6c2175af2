export interface NameParts {
  first: string;
  middle?: string;
  last?: string;
}

const PARTICLE = /^(?:van|von|de[lnr]?|della|d[aiou]s?|l[aeo]s?|te[nr]|zu[mr]?|bin|binti|ibn|al|el|st\.?)$/i;

/** The last name is the last word, or everything from the first particle on: "van der Meer". */
export function splitName(name: string): NameParts {
  const [first = '', ...rest] = name.split(' ');
  const particle = rest.findIndex((word) => PARTICLE.test(word));
  const lastStart = particle >= 0 ? particle : rest.length - 1;
  return {
    first,
    middle: rest.slice(0, lastStart).join(' ') || undefined,
    last: rest.slice(lastStart).join(' ') || undefined,
  };
}
