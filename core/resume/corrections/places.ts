/** More namesakes than this are numbered, so that their places stay short. */
const MOST_PLUSES = 20;

/** Hands out places. One that is taken gets a "+" for each that came before it. */
export function createPlacer(taken: string[] = []): (wanted: string) => string {
  const used = new Set(taken);
  const counts = new Map<string, number>();
  return (wanted) => {
    for (let count = counts.get(wanted) ?? 0; ; count++) {
      const place = wanted + (count > MOST_PLUSES ? `+${count}` : '+'.repeat(count));
      if (used.has(place)) continue;
      used.add(place);
      counts.set(wanted, count);
      return place;
    }
  };
}
