import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { parseSettings, toSettingsFile } from '../../core/ensemble/settings';
import { millisecondsFor } from '../timing';
import type { Inputs } from './inputs';
import { coldAndWarm, type Row } from './row';

const PRINT_PEAK_MEMORY = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';
const LABELLED_SIZES = [20, 200];

/** Each run is a new process. A warm one differs only in what the system has cached. */
export async function* timeCommands({ scratch, resumes, folders }: Inputs): AsyncGenerator<Row> {
  const newFolder = (): string => mkdtempSync(join(scratch, 'out-'));
  async function row(input: string, args: () => string[], warmRuns?: number): Promise<Row> {
    let printed = '';
    const run = async (): Promise<void> => {
      const command = ['--import', PRINT_PEAK_MEMORY, 'dist/mslef.js', ...args()];
      printed = (await promisify(execFile)(process.execPath, command)).stdout;
    };
    const times = await coldAndWarm(() => millisecondsFor(run), warmRuns);
    const megabytes = Math.round(Number(printed.trim().split('\n').at(-1)) / 1024);
    return { feature: `mslef ${args()[0]}`, input, ...times, note: `${megabytes} MB` };
  }

  for (const [input, file] of Object.entries(resumes)) yield row(input, () => ['parse', file, '--out', newFolder()]);
  for (const [size, folder] of Object.entries(folders)) {
    const timed = await row(`${size} PDFs`, () => ['parse', folder, '--out', newFolder()], 1);
    yield { ...timed, note: `${timed.note}, ${Math.round((1000 * Number(size)) / timed.warm)} a second` };
  }

  for (const size of LABELLED_SIZES) {
    const [input, labelled] = [`${size} resumes`, newFolder()];
    yield row(input, () => ['synth', '--count', String(size), '--out', labelled], 1);
    yield row(input, () => ['dataset', labelled, '--out', newFolder()], 1);
    yield row(`${input}, the reader alone`, () => ['eval', labelled, '--out', newFolder()], 1);
  }

  const [recorded, config] = [newFolder(), join(scratch, 'settings.json')];
  cpSync('test/samples/recorded', recorded, { recursive: true });
  const models = ['tuned-a', 'tuned-b', 'tuned-c'].map((name) => ({ name, weight: 1 }));
  // Every reply is in the recording, so nothing is sent to this address.
  writeFileSync(config, toSettingsFile(parseSettings({ gateway: { url: 'http://127.0.0.1:9/v1' }, models })));
  const replay = [join(recorded, 'resumes'), '--config', config, '--replies', join(recorded, 'replies.jsonl')];
  for (const command of ['calibrate', 'eval'])
    yield row('4 resumes, recorded replies', () => [command, ...replay, '--out', join(newFolder(), 'out')], 1);
}
