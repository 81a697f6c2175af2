import { generateMersenne53Randomizer } from '@faker-js/faker';

/** A seeded source of choices. */
export class Random {
  private readonly source;

  constructor(seed: number) {
    this.source = generateMersenne53Randomizer(seed);
  }

  chance(probability: number): boolean {
    return this.source.next() < probability;
  }

  /** Both ends included. */
  int(least: number, most: number): number {
    return least + Math.floor(this.source.next() * (most - least + 1));
  }

  pick<T>(items: readonly T[]): T {
    return items[this.int(0, items.length - 1)]!;
  }

  /** Earlier items are likelier: about half of the picks fall in the first quarter. */
  favour<T>(items: readonly T[]): T {
    return items[Math.floor(this.source.next() ** 2 * items.length)]!;
  }

  /** Runs one of the options, each as often as its weight says. */
  oneOf<T>(...options: [weight: number, make: () => T][]): T {
    let left = this.source.next() * options.reduce((sum, [weight]) => sum + weight, 0);
    return (options.find(([weight]) => (left -= weight) < 0) ?? options[0]!)[1]();
  }

  times<T>(least: number, most: number, make: (index: number) => T): T[] {
    return Array.from({ length: this.int(least, most) }, (_, index) => make(index));
  }

  shuffle<T>(items: readonly T[]): T[] {
    return items
      .map((item) => ({ item, place: this.source.next() }))
      .toSorted((a, b) => a.place - b.place)
      .map(({ item }) => item);
  }
}

/** The items of a list that is written as one text. */
export const list = (text: string, separator = ','): string[] =>
  text.split(separator).map((item) => item.trim().replace(/\s+/g, ' '));

/** The same for items that may hold commas. */
export const patterns = (text: string): string[] => list(text, ';');

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const titleCase = (text: string): string =>
  capitalise(text.replace(/(?<= )(?!(?:of|and|in|the|for|to|with)\b)\p{Ll}/gu, (letter) => letter.toUpperCase()));
