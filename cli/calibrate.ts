import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { type ModelSettings, toSettingsFile, VOTED_FIELDS, weightFor } from '../core/ensemble/settings';
import { enter, equals, plain } from './evaluation/contestants';
import { type Case, fitConfidence, fitModels, fitReader } from './evaluation/fit';
import { Recording } from './evaluation/recording';
import { writeWhole } from './files';
import { inTurn, openAll } from './labelled/each';
import { loadSettings } from './settings';

interface Options {
  out: string;
  replies?: string;
  gateway?: string;
  config?: string;
}

export async function calibrate(paths: string[], options: Options): Promise<void> {
  const given = await loadSettings(options);
  if (!given.gateway.url)
    throw new Error('There are no models to calibrate. Give --gateway, or a --config that has one.');
  const resumes = await openAll(paths);
  const stray = resumes.find(({ gold }) => gold.meta.split && gold.meta.split !== 'validation');
  if (stray)
    throw new Error(
      `${stray.file} is from the ${stray.gold.meta.split} split. Calibrate on the validation split alone.`,
    );
  const recording = await Recording.open(options.replies ?? join(dirname(options.out), 'replies.jsonl'));

  const isVoter = (model: ModelSettings): boolean => VOTED_FIELDS.some((field) => weightFor(model, field) > 0);
  const start = plain(given, equals(given.models.filter(isVoter)));
  const cases = await inTurn(resumes, async (resume): Promise<Case> => {
    const { returns } = await enter({ settings: start, isReaderSilent: true }, resume, recording);
    return { ...resume, returns };
  });
  // The reader was trained on the generator, and looks better there than it is.
  const foreign = cases.filter(({ gold }) => !gold.meta.synthetic);
  const fitted = fitReader(fitModels(start, cases), foreign);
  fitted.models.push(...given.models.filter((model) => !isVoter(model)));
  const calibration = foreign.length > 0 ? fitConfidence(fitted, foreign) : undefined;
  const { arbiterModel, gemini } = given;
  await mkdir(dirname(options.out), { recursive: true });
  writeWhole(options.out, toSettingsFile({ ...fitted, arbiterModel, gemini, calibration }));

  console.log(recording.summary());
  console.log(
    `Fitted the models' weights on ${cases.length} resumes, and the reader's weight and the confidence on ${foreign.length}.`,
  );
  if (!calibration)
    console.error(
      'warning: all of them are synthetic, so the reader leads and confidence stays an estimate. Add real ones.',
    );
  console.log(`Import ${options.out} on the extension's options page, or give it to --config.`);
}
