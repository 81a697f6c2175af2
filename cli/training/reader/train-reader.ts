import { labelCount, mayFollow, ROLES, TAGGERS } from '../../../core/reader/labels';
import { STEADY_FEATURES } from '../../../core/reader/line-features';
import { modelOf, type WeightFile } from '../../../core/reader/model/model';
import { Table } from '../../../core/reader/model/table';
import { readResume } from '../../../core/reader/reader';
import { viewOf } from '../../../core/reader/view';
import type { Labelled } from './align';
import { forgetfulLexicon, lineSequence, makeExamples, wordSequence } from './examples';
import { fitCalibration, judge } from './fit-calibration';
import { buildLexicon } from './lexicon';
import { trainCrf } from './train-crf';

const [TRAINING_SEED, CALIBRATION_SEED] = [1, 2];
/** Generated resumes are easier than real ones, so calibration forgets this much more of the lexicon than training does. */
const STRANGENESS = 3;
const NO_ROWS = Table.encode(new Map(), 1);

/** Every weight file but the department's, from generated resumes alone. The same count gives the same bytes. */
export async function trainReader(
  count: number,
  report: (step: string) => void,
): Promise<Partial<Record<WeightFile, ArrayBuffer>>> {
  const examples = await makeExamples(TRAINING_SEED, count);
  report(`Generated ${count} resumes. ${examples.length} could be labelled as they were read.`);
  const files: Partial<Record<WeightFile, ArrayBuffer>> = { lexicon: buildLexicon(examples) };
  const lexicon = new Table(files.lexicon!);
  const views = examples.map(({ document }, i) => viewOf(document, forgetfulLexicon(lexicon, i)));

  files.lines = trainCrf(
    examples.flatMap((example, i) => (isOrderly(example) ? lineSequence(views[i]!, example) : [])),
    ROLES.length,
    STEADY_FEATURES,
  );
  report('Trained the line model.');
  for (const tagger of TAGGERS) {
    files[tagger] = trainCrf(
      examples.map((example, i) => wordSequence(tagger, views[i]!, example)),
      labelCount(tagger),
    );
    report(`Trained the ${tagger} tagger.`);
  }

  const model = modelOf((name) => new Table(files[name] ?? NO_ROWS));
  const unseen = await makeExamples(CALIBRATION_SEED, Math.ceil(count / 10));
  const outcomes = unseen.flatMap(
    ({ document, truth }, i) =>
      judge(readResume(document, { ...model, lexicon: forgetfulLexicon(lexicon, i, STRANGENESS) }).resume, truth)
        .outcomes,
  );
  report(
    `Calibrated on ${unseen.length} other resumes, where ${((100 * outcomes.filter(({ isRight }) => isRight).length) / outcomes.length).toFixed(1)}% of the values were right.`,
  );
  return { ...files, calibration: fitCalibration(outcomes) };
}

/** A few layouts are read in the wrong order. Learning from them would let a section change at any line. */
const isOrderly = ({ roles }: Labelled): boolean => roles.every((role, i) => mayFollow(roles[i - 1] ?? role, role));
