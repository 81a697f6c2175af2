import { keyOf, KIND, LEXICON_WIDTH } from '../../../core/reader/lexicon';
import { mix } from '../../../core/reader/model/hash';
import { Table } from '../../../core/reader/model/table';
import { wordsOf } from '../../../core/reader/tokens';
import { PROFESSIONS } from '../synth/content/professions';
import * as vocabulary from '../synth/content/vocabulary';
import { LANGUAGES } from '../synth/generate';
import { list } from '../synth/random';
import type { Labelled } from './align';

/** A word is a feature of its own if this share of the documents has it. Rarer ones would only be learned by heart. */
const COMMON_SHARE = 1 / 250;
const SMALL_WORDS = /^(?:of|and|in|the|for|to|at|de|des|la|le|du|en|y|et|und|für|im|der|zu|i+|[^\p{L}]+)$/iu;
const SCHOOL_WORDS = list(
  'University, College, School, Institute, Academy, Polytechnic, Univ, Conservatory, Seminary, Universität, Hochschule, Schule, Gymnasium, Akademie, Kolleg, TU, FH, Université, École, Lycée, Institut, IUT, Universidad, Instituto, Escuela, Colegio, IES, Università, Universidade, Universiteit, Universitas, Universitet, Politecnico, Faculty',
);
const DEGREE_FILLERS =
  /^(?:science|arts?|business|administration|applied|fine|engineering|education|medicine|public|health|commerce|technology|social|work|music|laws|philosophy|executive|professional|international|school|high|level|secondary|allgemeine|scientifique|educación)$/i;

/** What the vocabulary and the generator's own lists say about words and phrases. */
export function buildLexicon(documents: Labelled[]): ArrayBuffer {
  const kinds = new Map<number, number>();
  const mark = (key: number, kind: number): void => void kinds.set(key, (kinds.get(key) ?? 0) | kind);
  const words = (text: string): string[] =>
    wordsOf(text.replace(/\{\w+\}/g, ' ')).filter((word) => !SMALL_WORDS.test(word));
  const markWords = (texts: string[], kind: number): void =>
    texts.flatMap(words).forEach((word) => mark(keyOf(word), kind));
  const markPhrases = (texts: string[], kind: number): void => {
    for (const text of texts)
      if (!text.includes('{'))
        mark(
          wordsOf(text)
            .filter((word) => /[\p{L}\p{N}]/u.test(word))
            .map(keyOf)
            .reduce(mix),
          kind,
        );
  };
  const listed = (...names: string[]): string[] =>
    LANGUAGES.flatMap(({ lists }) => names.flatMap((name) => lists[name] ?? []));
  const [professions, cultures] = [Object.values(PROFESSIONS), Object.values(vocabulary.CULTURES)];

  markWords(
    cultures.flatMap(({ givenNames }) => givenNames),
    KIND.givenName,
  );
  markWords(
    cultures.flatMap(({ surnames }) => surnames),
    KIND.surname,
  );
  markPhrases(
    [...LANGUAGES.flatMap(({ culture }) => culture.cities), ...vocabulary.WORLD_CITIES, ...listed('homeCity')],
    KIND.city,
  );
  markPhrases([...vocabulary.US_STATES, ...vocabulary.US_STATE_CODES], KIND.region);
  markPhrases([...vocabulary.COUNTRIES, ...listed('homeCountry')], KIND.country);

  const titles = [
    ...vocabulary.JOB_TITLES.map(({ title }) => title),
    ...professions.flatMap(({ titles: { en } }) => en),
  ];
  // An English title turns on its last word, and a German, French or Spanish one on its first.
  const foreign = [
    ...professions.flatMap(({ titles: { de, fr, es } }) => [...de, ...fr, ...es]),
    ...LANGUAGES.slice(1).flatMap(({ lists }) => lists.leader ?? []),
  ];
  const [heads, uses] = [
    count(titles.map((title) => words(title.replace(/(?:,| of ).*/, '')).at(-1) ?? '')),
    count(titles.flatMap(words)),
  ];
  markWords(
    [...heads].filter(([word, times]) => times >= 0.5 * (uses.get(word) ?? 0)).map(([word]) => word),
    KIND.role,
  );
  markWords(
    [
      ...foreign.flatMap((title) => inBothGenders(words(title)[0] ?? '')),
      ...list('Intern, Founder, Owner, CEO, CTO, CFO, COO, VP, Head, Lead, Ingenieur, Leiter, Leiterin, Volunteer'),
    ],
    KIND.role,
  );
  markWords(
    [...[...uses].filter(([, times]) => times >= 4).map(([word]) => word), ...listed('rank', 'area'), ...foreign],
    KIND.titleWord,
  );
  markPhrases([...titles, ...foreign], KIND.title);

  markWords(
    [
      ...listed('legalForm', 'trade'),
      ...professions.flatMap(({ trades }) => trades.map((trade) => words(trade).at(-1) ?? '')),
      ...list('Council, Foundation, Association, Ministry, Department, Commission, Library'),
    ],
    KIND.organisation,
  );
  markPhrases(listed('famous'), KIND.organisation);
  markWords(SCHOOL_WORDS, KIND.school);
  markPhrases(listed('famousSchool'), KIND.school);
  markWords(
    listed('degree', 'schoolDegree')
      .flatMap(words)
      .filter((word) => !DEGREE_FILLERS.test(word)),
    KIND.degree,
  );
  markPhrases(listed('degree', 'schoolDegree'), KIND.degree);
  const subjects = [...listed('subject'), ...professions.flatMap((profession) => profession.subjects)];
  markWords(subjects, KIND.subject);
  markPhrases(subjects, KIND.subject);

  const skills = [
    ...vocabulary.TECHNOLOGIES,
    ...vocabulary.KNOWLEDGE,
    ...listed('skill'),
    ...professions.flatMap((profession) => profession.skills),
  ];
  markPhrases(skills, KIND.skill);
  markWords(skills, KIND.skillWord);
  markWords(listed('language'), KIND.language);
  const verbs = [...count(vocabulary.ACTIVITIES.map((activity) => words(activity)[0] ?? ''))]
    .filter(([, times]) => times >= 4)
    .map(([verb]) => verb);
  markWords([...listed('verb'), ...verbs.flatMap((verb) => [verb, `${verb.replace(/e$/, '')}ed`])], KIND.verb);

  const seen = count(
    documents.flatMap(({ document }) => [...new Set(document.lines.flatMap(({ text }) => wordsOf(text).map(keyOf)))]),
  );
  const common = new Set([...seen].filter(([, times]) => times >= COMMON_SHARE * documents.length).map(([key]) => key));
  for (const type of ['email', 'link', 'phone', 'date', 'range']) common.add(keyOf(`<${type}>`));
  const rows = [...new Set([...kinds.keys(), ...common])].map((key): [number, number[]] => [
    key,
    [kinds.get(key) ?? 0, (kinds.get(key) ?? 0) >> 8, Number(common.has(key))],
  ]);
  return Table.encode(new Map(rows), LEXICON_WIDTH);
}

/** "Leiter" and "Leiterin", "animateur" and "animatrice", "técnico" and "técnica". Forms that no language has do no harm. */
function inBothGenders(title: string): string[] {
  const masculine = title
    .replace(/(?<=er|eur|ent|or|ant|yst)in$/, '')
    .replace(/trice$/, 'teur')
    .replace(/euse$/, 'eur')
    .replace(/ora$/, 'or');
  const endings: [RegExp, string][] = [
    [/$/, 'in'],
    [/$/, 'e'],
    [/o?$/, 'a'],
    [/a$/, 'o'],
    [/teur$/, 'trice'],
    [/eur$/, 'euse'],
    [/(?<=[téd])e$/, ''],
  ];
  return [title, masculine, ...endings.map(([ending, other]) => masculine.replace(ending, other))];
}

function count<T>(items: T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}
