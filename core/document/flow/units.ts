import type { Colour } from '../visibility';

const POINTS_PER: Record<string, number> = { pt: 1, px: 0.75, pc: 12, in: 72, cm: 72 / 2.54, mm: 72 / 25.4 };

export const TWIP = 1 / 20;
export const EMU = 1 / 12_700;

/** "2.5cm" in points. A bare number is in the given unit. */
export function toPoints(length: string | undefined, bareUnit = 1): number | undefined {
  const [, number, unit] = /^([-+]?[\d.]{1,20})(pt|px|pc|in|cm|mm)?$/.exec(length ?? '') ?? [];
  return number ? Number(number) * (POINTS_PER[unit ?? ''] ?? bareUnit) : undefined;
}

export const rgb = (value: number): Colour => [(value >> 16) & 255, (value >> 8) & 255, value & 255];
export const bgr = (value: number): Colour => [value & 255, (value >> 8) & 255, (value >> 16) & 255];

/** "1F3864" or "#1f3864". Words such as "auto" and "transparent" are no colour. */
export function hexColour(text: string | undefined): Colour | undefined {
  const digits = /^#?([\da-f]{6})\b/i.exec(text ?? '')?.[1];
  return digits ? rgb(Number.parseInt(digits, 16)) : undefined;
}
