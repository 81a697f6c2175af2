import { median } from '../core/document/layout/page';

export async function millisecondsFor(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The best of several runs, which is the one that other work on the machine disturbed least. */
export async function fastestOf(runs: number, work: () => unknown): Promise<number> {
  let fastest = Infinity;
  for (let run = 0; run < runs; run++) fastest = Math.min(fastest, await millisecondsFor(work));
  return fastest;
}

export function summaryOf(ratios: number[]): string {
  const [middle, least, most] = [median(ratios), Math.min(...ratios), Math.max(...ratios)].map((ratio) =>
    ratio.toFixed(2),
  );
  return `Median ratio over ${ratios.length} resumes: ${middle}, from ${least} to ${most}`;
}
