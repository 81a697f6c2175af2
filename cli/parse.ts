import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { readDocument } from '../core/document/read';
import { digest } from '../core/ensemble/clerk';
import { type FormatName, formatOf } from '../core/ensemble/formats';
import { parseResume } from '../core/ensemble/pipeline';
import { outcomeKeyOf } from '../core/ensemble/settings';
import { version } from '../package.json';
import { listInputs, outputNames, readInput, writeWhole } from './files';
import { host } from './host';
import { openJournal } from './journal';
import { showProgress } from './progress';
import { loadSettings } from './settings';

interface Options {
  format: FormatName;
  out?: string;
  gateway?: string;
  config?: string;
}

export async function parse(paths: string[], options: Options): Promise<void> {
  const { out } = options;
  const settings = await loadSettings(options);
  const files = await listInputs(paths);
  const names = outputNames(files);
  // Several results on standard output are JSON Lines.
  const { extension, header, render } = formatOf(options.format, out || files.length === 1 ? 2 : 0);
  const setUp = [version, options.format, outcomeKeyOf(settings)].join();
  const progress = showProgress(files.length);

  /** Gives what is to be printed. */
  async function parseFile(file: string, output?: string): Promise<string> {
    const bytes = await readInput(file);
    const journal =
      output && settings.gateway.url ? await openJournal(output, setUp + (await digest(bytes))) : undefined;
    if (journal?.isDone) return '';
    const document = await readDocument(bytes, host, (share) =>
      progress.describe(`${file}: ${Math.round(100 * share)}% of the scan`),
    );
    // A save that fails here fails again below, where it is reported.
    const result = await parseResume(
      document,
      settings,
      host,
      journal && { replies: journal.replies, onProgress: () => void journal.save().catch(() => {}) },
    );
    const hidden = document.hidden.length > 0 ? ['Text that a reader cannot see was left out.'] : [];
    for (const warning of [...hidden, ...result.problems]) progress.log(`${file}: warning: ${warning}`);
    const text = render({ ...result, file, document });
    if (!output) return text;
    await writeWhole(output, header + text);
    await (result.isPartial ? journal?.save() : journal?.finish(header + text));
    return '';
  }

  if (out) await mkdir(out, { recursive: true });
  else process.stdout.write(header);
  // With a file open for each connection, the gateway's queue never runs dry.
  const inTurn = pLimit(settings.gateway.url ? settings.gateway.connections : 1);
  const outcomes = files.map((file, i) =>
    inTurn(() => parseFile(file, out && join(out, `${names[i]}.${extension}`)))
      .catch((error: Error) => {
        progress.log(`${file}: ${error.message}`);
        process.exitCode = 1;
        return '';
      })
      .finally(progress.advance),
  );
  for (let next = outcomes.shift(); next; next = outcomes.shift()) process.stdout.write(await next);
  progress.stop();
}
