import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { digest } from '../core/ensemble/clerk';
import { type FormatName, formatOf } from '../core/ensemble/formats';
import { outcomeKeyOf } from '../core/ensemble/settings';
import { version } from '../package.json';
import { finishWritesBeforeStopping, listInputs, outputNames, readInput, writeWhole } from './files';
import { openJournal } from './parsing/journal';
import { parserFor } from './parsing/parser';
import { showProgress } from './progress';
import { loadSettings } from './settings';

interface Options {
  format: FormatName;
  out?: string;
  gateway?: string;
  config?: string;
}

export async function parse(paths: string[], options: Options): Promise<void> {
  const { out, format } = options;
  const settings = await loadSettings(options);
  const files = await listInputs(paths);
  const names = outputNames(files);
  // Several results on standard output are JSON Lines.
  const indent = out || files.length === 1 ? 2 : 0;
  const { extension, header } = formatOf(format, indent);
  const setUp = [version, format, outcomeKeyOf(settings)].join();
  if (out) await mkdir(out, { recursive: true });
  else process.stdout.write(header);
  const parser = await parserFor(files.length, settings);
  const progress = showProgress(files.length);

  /** Gives what is to be printed. */
  async function parseFile(file: string, output?: string): Promise<string> {
    const bytes = await readInput(file);
    const journal =
      output && settings.gateway.url ? await openJournal(output, setUp + (await digest(bytes))) : undefined;
    if (journal?.isDone) return '';
    const { text, warnings, isPartial } = await parser.parse(
      { file, bytes, settings, format, indent },
      {
        onScan: (share) => progress.describe(`${file}: ${Math.round(100 * share)}% of the scan`),
        replies: journal?.replies,
        // A save that fails here fails again below, where it is reported.
        onProgress: journal && (() => void journal.save().catch(() => {})),
      },
    );
    for (const warning of warnings) progress.log(`${file}: warning: ${warning}`);
    if (!output) return text;
    writeWhole(output, header + text);
    await (isPartial ? journal?.save() : journal?.finish(header + text));
    return '';
  }

  finishWritesBeforeStopping();
  const inTurn = pLimit(parser.atOnce);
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
  await parser.close?.();
}
