import { countryCodeOf, countryNames } from '../../resume/countries';
import type { Consensus, Verdict } from '../../resume/schema';
import type { Choice } from '../field';
import { type Answer, confidenceOf, OFFERED_BELOW, plainly } from './answer';
import { parsePhone } from './phones';
import { findRegion } from './regions';

type PlaceSlot = 'address' | 'location' | 'cityLine' | 'city' | 'region' | 'country';

const joined = (separator: string, ...parts: (string | undefined)[]): string => parts.filter(Boolean).join(separator);

/** A search finds more by the city alone, and the region and the country then tell its namesakes apart. */
function cityChoice(city: string, region?: string, code?: string): Choice {
  const known = region ? findRegion(region, code) : undefined;
  const country = code ?? known?.country;
  const within = [region && [region, ...(known?.names ?? [])], country && [country, ...countryNames(country)]];
  const queries = region ? [city, `${city}, ${known?.names[0] ?? region}`] : [city];
  return { names: [city], queries, within: within.filter((names) => Array.isArray(names)) };
}

export function placeAnswers(basics: Consensus['basics']): Partial<Record<PlaceSlot, Answer>> {
  const { street, city, region, postalCode, country, phone } = basics;
  // A region that lies in the phone's country settles the country. Neither does so alone.
  const dialled = parsePhone(phone)?.country;
  const code = country ? countryCodeOf(country.value) : dialled && region && findRegion(region.value, dialled)?.country;
  const names = code ? countryNames(code) : [];
  const regionNames = region ? [...(findRegion(region.value, code)?.names ?? []), region.value] : [];
  const sure = (part?: Verdict): string | undefined =>
    part && part.confidence >= OFFERED_BELOW ? part.value : undefined;
  const inCity = (text: string): Answer | undefined =>
    city && {
      spellings: [text, city.value],
      choices: [cityChoice(city.value, sure(region), code)],
      confidence: confidenceOf(city),
    };
  const cityLine = region
    ? joined(', ', city?.value, joined(' ', sure(region), sure(postalCode)))
    : joined(' ', sure(postalCode), city?.value);

  return {
    city: inCity(city?.value ?? ''),
    location: inCity(joined(', ', city?.value, sure(region), sure(country))),
    cityLine: inCity(cityLine),
    address: inCity(joined(', ', sure(street), cityLine, sure(country))),
    region: region && {
      spellings: [region.value, ...regionNames],
      choices: [{ names: regionNames, queries: regionNames.slice(0, 1), within: [[code ?? '', ...names]] }],
      confidence: confidenceOf(region),
    },
    country: code
      ? {
          spellings: [country?.value ?? names[0] ?? code, code],
          choices: [{ names: [...names, code], queries: [...new Set(names.slice(0, 4))] }],
          confidence: confidenceOf(country ?? region),
        }
      : plainly(country),
  };
}

/** Where a job was, which a resume gives as one text. */
export function entryPlace(location: Verdict | undefined, part: 'location' | 'city'): Answer | undefined {
  if (!location) return undefined;
  const [city = '', outer] = location.value.split(/, */);
  const code = outer && !findRegion(outer) ? countryCodeOf(outer) : undefined;
  return {
    spellings: [part === 'city' ? city : location.value],
    choices: [cityChoice(city, code ? undefined : outer, code)],
    confidence: confidenceOf(location),
  };
}
