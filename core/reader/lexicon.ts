import { squash } from '../resume/text';
import { hash } from './model/hash';
import type { Table } from './model/table';

/** What a word, or a whole phrase, is known to be. One bit each. */
export const KIND = {
  givenName: 1,
  surname: 2,
  city: 4,
  region: 8,
  country: 16,
  /** The noun that a job title turns on: "manager", "nurse". */
  role: 32,
  titleWord: 64,
  title: 128,
  organisation: 256,
  school: 512,
  degree: 1024,
  subject: 2048,
  skill: 4096,
  skillWord: 8192,
  language: 16_384,
  verb: 32_768,
};

export const ENTRY_KINDS = KIND.role | KIND.organisation | KIND.school | KIND.degree;
export const PLACE_KINDS = KIND.city | KIND.region | KIND.country;

export interface Word {
  /** Without case, accents and inner marks. A mark is itself. */
  letters: string;
  /** Of its letters alone. A phrase's key is its words' keys, mixed in order. */
  key: number;
  /** The key of a word that training has seen often, and otherwise 0. */
  identity: number;
  kinds: number;
  /** "Xx" for "Name", "X.X." for "B.S.". */
  shape: number;
  ending: number;
  /** Its first letters, which its other forms share. */
  stem: number;
  capitalised: boolean;
}

/** A lexicon's row is two bytes of kinds, and whether the word is a feature of its own. */
export const LEXICON_WIDTH = 3;
const MOST_REMEMBERED = 50_000;

export const keyOf = (word: string): number => hash(squash(word) || word);

export class Lexicon {
  private readonly words = new Map<string, Word>();

  /** Training passes `isForgotten`, so that the model also learns to read words that it does not know. */
  constructor(
    private readonly table: Table,
    private readonly isForgotten: (key: number, kinds: number) => boolean = () => false,
  ) {}

  kindsOf(key: number): number {
    const at = this.table.find(key);
    const kinds = at < 0 ? 0 : (this.table.cells[at]! & 0xff) | ((this.table.cells[at + 1]! & 0xff) << 8);
    return this.isForgotten(key, kinds) ? 0 : kinds;
  }

  describe(text: string): Word {
    let word = this.words.get(text);
    if (!word) {
      if (this.words.size >= MOST_REMEMBERED) this.words.clear();
      this.words.set(text, (word = this.lookUp(text)));
    }
    return word;
  }

  private lookUp(text: string): Word {
    const letters = squash(text) || text;
    const key = hash(letters);
    const at = this.table.find(key);
    const kinds = this.kindsOf(key);
    const isCommon = at >= 0 && this.table.cells[at + 2] === 1 && !this.isForgotten(key, kinds);
    const shape = text
      .replace(/\p{Lu}/gu, 'X')
      .replace(/[^X\P{L}]/gu, 'x')
      .replace(/\d/g, '9')
      .replace(/x+/g, 'x')
      .replace(/(X{3}|9{5})[X9]+/g, '$1$1');
    return {
      letters,
      key,
      identity: isCommon ? key : 0,
      kinds: kinds || this.kindsOfParts(text, letters),
      shape: hash(shape.slice(0, 7)),
      ending: hash(letters.slice(-3)),
      stem: hash(letters.slice(0, 6)),
      capitalised: /^[^\p{Ll}]/u.test(text) && /\p{L}/u.test(text),
    };
  }

  /** A compound is what its last part is: "Co-Founder", "Inbetriebnahmeingenieur", "Fachhochschule". */
  private kindsOfParts(text: string, letters: string): number {
    const inherited = KIND.role | KIND.school | KIND.organisation | KIND.degree | KIND.subject;
    if (text.includes('-') && text.length > 1)
      return text.split('-').reduce((kinds, part) => kinds | this.kindsOf(keyOf(part)), 0);
    for (let start = 4; start <= letters.length - 5 && letters.length < 40; start++) {
      const kinds = this.kindsOf(hash(letters.slice(start))) & inherited;
      if (kinds) return kinds;
    }
    return 0;
  }
}
