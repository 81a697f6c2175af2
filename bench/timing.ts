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
