/**
 * Usage: npm run bench -- models FOLDER [MODEL...]. Times both methods on a real llama-server,
 * and writes each result as JSON Resume for scoring.
 */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { listInputs } from '../cli/files';
import { host } from '../cli/host';
import { median } from '../core/document/layout/page';
import { readDocument } from '../core/document/read';
import type { Replies } from '../core/ensemble/clerk';
import { parseResume } from '../core/ensemble/pipeline';
import { withPreset } from '../core/ensemble/presets';
import { parseSettings } from '../core/ensemble/settings';
import { toJsonResume } from '../core/resume/export/json-resume';
import type { Consensus } from '../core/resume/schema';
import { MODELS, startLlamaServer } from './small-models';
import { millisecondsFor } from './timing';

const OUT = '.output/methods';
const [folder = 'demo/site', ...chosen] = process.argv.slice(2);
const names = chosen.length > 0 ? chosen : MODELS;
const server = await startLlamaServer(names);
const base = parseSettings({
  gateway: { url: server.url, timeoutSeconds: 1800 },
  models: names.map((name) => ({ name, weight: 1 })),
});

function write(variant: string, file: string, resume: Consensus): void {
  mkdirSync(join(OUT, variant), { recursive: true });
  writeFileSync(join(OUT, variant, `${parse(file).name}.json`), JSON.stringify(toJsonResume(resume)));
}
const describedIn = ({ work }: Consensus): number =>
  work.flatMap(({ bullets }) => bullets).reduce((sum, { value }) => sum + value.length, 0);

const seconds = { segments: [] as number[], paper: [] as number[] };
try {
  for (const file of await listInputs([folder])) {
    const document = await readDocument(readFileSync(file), host);
    const alone = await parseResume(document, parseSettings({}), host);
    write('reader', file, alone.resume);
    for (const method of ['segments', 'paper'] as const) {
      const replies: Replies = {};
      const settings = { ...withPreset(base, 'standard'), method };
      let result = alone;
      const time = await millisecondsFor(
        async () => (result = await parseResume(document, settings, host, { replies })),
      );
      seconds[method].push(time / 1000);
      write(`${method}-standard`, file, result.resume);
      // The other weights are counted from the same replies. What failed is not asked again.
      const recount = await parseResume(document, { ...withPreset(base, 'small'), method }, host, {
        replies,
        signal: AbortSignal.abort(),
      });
      write(`${method}-small`, file, recount.resume);
      const described = [result, recount].map(({ resume }) => describedIn(resume));
      console.log(
        `${parse(file).name} ${method}: ${Math.round(time / 1000)} s, ${Object.keys(replies).length} usable replies, ${described.join(' and ')} of ${describedIn(alone.resume)} characters of description`,
      );
      writeFileSync(join(OUT, `${parse(file).name}.${method}.replies.json`), JSON.stringify(replies));
    }
  }
} finally {
  server.stop();
}
const ratio = median(seconds.segments.map((time, i) => time / (seconds.paper[i] ?? time)));
console.log(
  `Median seconds: ${median(seconds.segments).toFixed(0)} against ${median(seconds.paper).toFixed(0)}; ratio ${ratio.toFixed(2)}. Results are in ${OUT}.`,
);
