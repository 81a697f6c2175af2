import type { Department } from '../../../../core/resume/departments';
import { fold } from '../../../../core/resume/text';
import { capitalise, list, type Random, titleCase } from '../random';
import { ENGLISH } from './english';
import type { Language } from './language';
import { type Profession, PROFESSIONS } from './professions';
import * as words from './vocabulary';

const SYLLABLES = list(
  'al, an, ar, bel, bri, cor, da, del, en, fa, gen, hal, in, ka, lex, lu, mar, mon, no, or, pex, qua, ri, sol, ta, tri, ul, ver, vo, wen, xa, zen, tek, ton, ia, ix, os, um',
);
const CULTURES = Object.values(words.CULTURES);
const titlesByDepartment = new Map<Department, string[]>();

/** Writes the words of one resume, in one language and one profession. */
export class Writer {
  readonly profession: Profession;

  constructor(
    readonly random: Random,
    readonly language: Language,
    readonly department: Department,
  ) {
    this.profession = PROFESSIONS[department];
  }

  /** A pattern with each `{name}` filled. `{Name}` starts with a capital. */
  fill(pattern: string): string {
    return pattern
      .replace(/\{(\w+)\}/g, (_, name: string) =>
        /^[A-Z]/.test(name) ? capitalise(this.write(name.toLowerCase())) : this.write(name),
      )
      .replaceAll(' ,', ',');
  }

  write(name: string): string {
    const made = this.make(name);
    if (made !== undefined) return made;
    const options = this.language.lists[name] ?? ENGLISH.lists[name];
    if (!options) throw new Error(`There is no list named ${name}.`);
    return this.fill(this.random.favour(options));
  }

  /** A word that no list has. */
  invent(): string {
    return capitalise(this.random.times(2, 3, () => this.random.pick(SYLLABLES)).join(''));
  }

  /** Mostly the language's own culture. */
  culture(): words.Culture {
    return this.random.chance(0.65) ? this.language.culture : this.random.pick(CULTURES);
  }

  private make(name: string): string | undefined {
    const { random, language, profession } = this;
    const isEnglish = language.code === 'en';
    switch (name) {
      case 'digit':
        return String(random.int(2, 9));
      case 'day':
        return String(random.int(1, 28));
      case 'd2':
        return String(random.int(10, 99));
      case 'd3':
        return String(random.int(201, 989));
      case 'number':
        return String(random.int(1, random.pick([99, 999, 1899, 9999])));
      case 'year':
        return String(random.int(1995, 2026));
      case 'month':
        return random.pick(language.months);
      case 'given':
        return random.pick(this.culture().givenNames);
      case 'surname':
        return random.chance(0.15) ? this.invent() : random.pick(this.culture().surnames);
      case 'handle':
        return fold(this.write('given') + this.write('surname')).replace(/[^a-z]/g, '');
      case 'city':
        return random.oneOf(
          [6, () => random.pick(language.culture.cities)],
          [3, () => this.write('homeCity')],
          [1, () => random.pick(words.WORLD_CITIES)],
          [1, () => this.invent() + random.pick(['', 'ville', 'burg', ' Falls'])],
        );
      case 'state':
        return random.pick(words.US_STATES);
      case 'country':
        return random.pick(words.COUNTRIES);
      case 'noun':
        return random.pick(words.NOUNS);
      case 'adjective':
        return random.pick(words.ADJECTIVES);
      case 'acronym':
        return random.times(3, 4, () => String.fromCharCode(random.int(65, 90))).join('');
      case 'brand':
        return random.oneOf(
          [3, () => this.write('surname')],
          [4, () => this.invent()],
          [2, () => this.fill('{Noun}')],
          [2, () => this.fill(random.pick(['{Noun}{noun}', '{Adjective}{Noun}', '{Adjective} {Noun}']))],
        );
      case 'trade':
        return isEnglish && random.chance(0.5) ? random.pick(profession.trades) : undefined;
      case 'technology':
        return random.chance(0.5)
          ? random.pick(words.TECHNOLOGIES)
          : random.pick(PROFESSIONS['INFORMATION-TECHNOLOGY'].skills);
      case 'knowledge':
        return random.pick(words.KNOWLEDGE).replace(/ \(.*/, '');
      case 'activity':
        return random.pick(words.ACTIVITIES);
      case 'subject':
        return isEnglish
          ? random.oneOf(
              [4, () => random.pick(profession.subjects)],
              [1, () => titleCase(this.write('knowledge'))],
              [4, () => undefined],
            )
          : undefined;
      case 'title':
        return random.oneOf(
          [4, () => random.pick(profession.titles[language.code])],
          [isEnglish ? 6 : 0.5, () => random.favour(this.occupations())],
        );
      default:
        return undefined;
    }
  }

  private occupations(): string[] {
    const isOwn = (soc: string): boolean => this.profession.codes.some((code) => soc.startsWith(code));
    if (!titlesByDepartment.has(this.department))
      titlesByDepartment.set(
        this.department,
        words.JOB_TITLES.filter(({ soc }) => isOwn(soc)).map(({ title }) => title),
      );
    return titlesByDepartment.get(this.department) ?? [];
  }
}
