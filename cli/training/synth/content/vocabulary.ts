import { allLocales } from '@faker-js/faker';
import activities from '../../vocabulary/activities.tsv?raw';
import jobTitles from '../../vocabulary/job-titles.tsv?raw';
import knowledge from '../../vocabulary/knowledge.tsv?raw';
import technologies from '../../vocabulary/technologies.tsv?raw';

const rowsOf = (file: string): string[] => file.trim().split('\n').slice(1);

/** Extracts of O*NET and ESCO. `NOTICE` has their origins and licences. */
export const JOB_TITLES = rowsOf(jobTitles).map((row) => ({ soc: row.slice(0, 7), title: row.slice(8) }));
export const TECHNOLOGIES = rowsOf(technologies);
export const KNOWLEDGE = rowsOf(knowledge);
export const ACTIVITIES = rowsOf(activities);

export interface Culture {
  givenNames: string[];
  surnames: string[];
  cities: string[];
}

const flat = (entries: unknown): string[] => Object.values(entries ?? []).flat() as string[];

function cultureOf(locale: keyof typeof allLocales): Culture {
  const { person, location } = allLocales[locale];
  return { givenNames: flat(person?.first_name), surnames: flat(person?.last_name), cities: flat(location?.city_name) };
}

const LOCALES = [
  'en',
  'de',
  'fr',
  'es',
  'es_MX',
  'en_IN',
  'en_NG',
  'en_GH',
  'en_ZA',
  'en_AU',
  'fr_BE',
  'fr_SN',
  'it',
  'nl',
  'pt_PT',
  'pl',
  'tr',
  'sv',
  'id_ID',
  'vi',
  'ro',
  'fi',
  'da',
  'en_NP',
  'hr',
] as const;

/** Names and cities from Faker. They are combined at random, so the people are fictional. */
export const CULTURES = Object.fromEntries(LOCALES.map((locale) => [locale, cultureOf(locale)])) as Record<
  (typeof LOCALES)[number],
  Culture
>;
export const WORLD_CITIES = (
  ['en_IN', 'en_CA', 'de_AT', 'de_CH', 'fr_CH', 'es_MX', 'it', 'pt_PT', 'id_ID', 'en_ZA', 'en_NG'] as const
).flatMap((locale) => cultureOf(locale).cities.slice(0, 250));
export const US_STATES = flat(allLocales.en.location?.state);
export const US_STATE_CODES = flat(allLocales.en.location?.state_abbr);
export const COUNTRIES = flat(allLocales.en.location?.country).filter((country) => /^[\w ]{4,20}$/.test(country));
export const NOUNS = flat(allLocales.en.word?.noun);
export const ADJECTIVES = flat(allLocales.en.word?.adjective);
