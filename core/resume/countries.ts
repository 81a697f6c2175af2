import { getCountries } from 'libphonenumber-js/min';
import { LANGUAGES, squash } from './text';

const OTHER_NAMES = {
  US: ['USA', 'United States of America'],
  GB: ['UK', 'Great Britain', 'England', 'Scotland', 'Wales'],
  NL: ['The Netherlands', 'Holland'],
  TR: ['Turkey'],
  AE: ['UAE'],
  CZ: ['Czech Republic'],
};

/** A country's names, the English one first. */
export function countryNames(code: string): string[] {
  namers ??= LANGUAGES.map((language) => new Intl.DisplayNames(language, { type: 'region' }));
  return [...namers.flatMap((namer) => namer.of(code) ?? []), ...(OTHER_NAMES[code as keyof typeof OTHER_NAMES] ?? [])];
}

let namers: Intl.DisplayNames[] | undefined;
let codes: Map<string, string> | undefined;

/** The ISO 3166 code of a country that is given by its name or its code. */
export function countryCodeOf(country: string): string | undefined {
  codes ??= new Map(
    getCountries().flatMap((code) => [code, ...countryNames(code)].map((name) => [squash(name), code] as const)),
  );
  return codes.get(squash(country));
}
