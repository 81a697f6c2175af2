/**
 * Usage: npm run bench -- methods MODELS LABELLED... Times the default method beside the published one on a real
 * llama-server, one resume at a time, and scores both. MODELS is what `mslef gateway` takes.
 */
import { compare, type Outcome } from '../cli/evaluation/compare';
import { f1, sum } from '../cli/evaluation/metrics';
import { openAll } from '../cli/labelled/each';
import { labelsOf } from '../cli/labelled/gold';
import { modelsNamed } from '../cli/serving/catalogue';
import { download } from '../cli/serving/download';
import { startLlamaServer } from '../cli/serving/llama-server';
import { median } from '../core/document/layout/page';
import { Election } from '../core/ensemble/election';
import { withPreset } from '../core/ensemble/presets';
import { parseSettings } from '../core/ensemble/settings';
import { tally } from '../core/ensemble/vote/tally';
import { type Claim, linesOf, type Resume } from '../core/resume/schema';
import { millisecondsFor, summaryOf } from './timing';

interface Run {
  seconds: number;
  hasFailed: boolean;
  alone: Outcome[];
  withReader: Outcome[];
  /** How many of the lines that the reader takes for descriptions the models have too. */
  described: number;
}

const [choice = 'paper', ...paths] = process.argv.slice(2);
const resumes = await openAll(paths);
const models = await download(await modelsNamed([choice]), false);
const server = await startLlamaServer(models, 0);
const standard = withPreset(
  parseSettings({
    gateway: { url: server.url, timeoutSeconds: 1800 },
    models: models.map(({ name }) => ({ name, weight: 1 })),
  }),
  'standard',
);

const describedIn = ({ work }: Resume<Claim>): number[] =>
  work.flatMap(({ bullets }) => bullets.flatMap(({ source }) => (source ? linesOf(source) : [])));

const runs = { segments: [] as Run[], paper: [] as Run[] };
try {
  for (const { file, document, reading, gold } of resumes) {
    for (const method of ['segments', 'paper'] as const) {
      const election = new Election(document, reading, { ...standard, method }, { isReaderSilent: true });
      const result = election.run();
      const seconds = (await millisecondsFor(() => result)) / 1000;
      const { resume, isPartial } = await result;
      const withReader = tally({ ...election.returns, reader: reading.resume }, document, () => undefined);
      runs[method].push({
        seconds,
        hasFailed: isPartial,
        alone: compare(labelsOf(gold), resume),
        withReader: compare(labelsOf(gold), withReader),
        described: describedIn(reading.resume).filter((line) => describedIn(resume).includes(line)).length,
      });
      console.log(`${file} ${method}: ${seconds.toFixed(1)} s${isPartial ? ', and a request failed' : ''}`);
    }
  }
} finally {
  server.stop();
}

function report(title: string, indices: number[]): void {
  console.log(`\n${title}`);
  const lines = sum(indices.map((i) => describedIn(resumes[i]!.reading.resume).length));
  for (const [method, all] of Object.entries(runs)) {
    const each = indices.map((i) => all[i]!);
    const [alone, withReader] = (['alone', 'withReader'] as const).map((key) =>
      f1(each.flatMap((run) => run[key])).toFixed(3),
    );
    const described = `${sum(each.map((run) => run.described))} of ${lines} lines of description`;
    console.log(
      `${method}: median ${median(each.map(({ seconds }) => seconds)).toFixed(1)} s; F1 ${alone}, and ${withReader} with the reader; ${described}`,
    );
  }
  console.log(summaryOf(indices.map((i) => runs.segments[i]!.seconds / runs.paper[i]!.seconds)));
}

report('All resumes', [...resumes.keys()]);
// A reply that breaks off ends soon, and gives nothing.
report(
  'Those on which the published method gave a reply',
  [...resumes.keys()].filter((i) => !runs.paper[i]!.hasFailed),
);
