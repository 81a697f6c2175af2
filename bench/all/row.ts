import { median } from '../../core/document/layout/page';

export interface Row {
  feature: string;
  input: string;
  cold: number;
  warm: number;
  note?: string;
}

/** The first run, and the median of those after it. */
export async function coldAndWarm(
  time: (isCold: boolean) => Promise<number>,
  warmRuns = 3,
): Promise<Pick<Row, 'cold' | 'warm'>> {
  const cold = await time(true);
  const warm = [];
  for (let run = 0; run < warmRuns; run++) warm.push(await time(false));
  return { cold, warm: median(warm) };
}
