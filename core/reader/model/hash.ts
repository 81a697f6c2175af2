/** Features are 32-bit hashes, which are combined far faster than strings are. */

export function hash(text: string): number {
  let value = 0x811c9dc5 | 0;
  for (let i = 0; i < text.length; i++) value = Math.imul(value ^ text.charCodeAt(i), 0x01000193);
  return value;
}

export function mix(a: number, b: number | boolean): number {
  const value = Math.imul(Math.imul(a, 0x9e3779b1) ^ (Number(b) + 0x7f4a7c15), 0x85ebca6b);
  return value ^ (value >>> 15);
}

export function mixAll(...values: (number | boolean)[]): number {
  return values.reduce<number>(mix, 0);
}

/** 0, 1, 2, 3 to 4, 5 to 8 and so on, so that amounts of one size are one feature. */
export const magnitude = (amount: number): number => (amount < 1 ? 0 : 33 - Math.clz32(amount - 1));
