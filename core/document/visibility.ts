/** Red, green and blue, each from 0 to 255. */
export type Colour = readonly [number, number, number];

export const WHITE: Colour = [255, 255, 255];
/** In points. Small print is 6 or more. */
export const SMALLEST_LEGIBLE_SIZE = 3.5;
export const LOWEST_LEGIBLE_OPACITY = 0.1;
/** Pale grey on white, as some themes print dates, differs by 50 or more. */
const LOWEST_LEGIBLE_DIFFERENCE = 24;

/** Translucent ink differs from its ground by only that share of their difference. */
export function blendsIn(ink: Colour, ground: Colour, opacity = 1): boolean {
  return ink.every((channel, i) => opacity * Math.abs(channel - (ground[i] ?? 0)) < LOWEST_LEGIBLE_DIFFERENCE);
}
