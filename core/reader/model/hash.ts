/** Features are 32-bit hashes, which are combined far faster than strings are. */

export function hash(text: string): number {
  let value = 0x811c9dc5 | 0;
  for (let i = 0; i < text.length; i++) value = Math.imul(value ^ text.charCodeAt(i), 0x01000193);
  return value;
}

type Part = number | boolean;

export function mix(a: number, b: Part): number {
  const value = Math.imul(Math.imul(a, 0x9e3779b1) ^ (+b + 0x7f4a7c15), 0x85ebca6b);
  return value ^ (value >>> 15);
}

/** Up to five parts, with no array made for them. */
export function mixAll(a: Part, b: Part = 0, c: Part = 0, d: Part = 0, e: Part = 0): number {
  return mix(
    Math.imul(+a, 0x2c1b3c6d) + Math.imul(+b, 0x297a2d39) + Math.imul(+c, 0x1b873593) + Math.imul(+d, 0x27d4eb2f),
    e,
  );
}

/** Makes a feature's place in its list a part of its identity. */
export function bySlot(features: number[]): number[] {
  for (let slot = 0; slot < features.length; slot++) features[slot] = mix(slot, features[slot]!);
  return features;
}

/** 0, 1, 2, 3 to 4, 5 to 8 and so on, so that amounts of one size are one feature. */
export const magnitude = (amount: number): number => (amount < 1 ? 0 : 33 - Math.clz32(amount - 1));
