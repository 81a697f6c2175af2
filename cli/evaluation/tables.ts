import { median } from '../../core/document/layout/page';
import { READER, VOTED_FIELDS } from '../../core/ensemble/settings';
import type { Estimate, Estimator } from './bootstrap';
import { OURS, PAPERS_VOTE, WITHOUT_READER } from './contestants';
import { calibrationError, errorsIn, f1, mean, METRICS, outcomesOf, reliabilityOf, type Score, sum } from './metrics';
import type { Exchange } from './recording';

/** How one contestant did on each resume. */
export interface Standing {
  name: string;
  scores: Score[];
  exchanges: Exchange[][];
}

export interface Table {
  title: string;
  /** The first row and the first column are headings. */
  rows: string[][];
}

const VOTES = [PAPERS_VOTE, WITHOUT_READER, OURS];

const percent = (share: number): string => (Number.isFinite(share) ? (100 * share).toFixed(1) : '-');
const interval = ({ value, low, high }: Estimate): string =>
  Number.isFinite(value) ? `${percent(value)} (${percent(low)} to ${percent(high)})` : '-';

export function tablesOf(standings: Standing[], estimate: Estimator): Table[] {
  const table = (title: string, columns: Record<string, (standing: Standing) => string>, rows = standings): Table => ({
    title,
    rows: [
      ['', ...Object.keys(columns)],
      ...rows.map((row) => [row.name, ...Object.values(columns).map((cell) => cell(row))]),
    ],
  });
  const metrics = (...names: (keyof typeof METRICS)[]): Parameters<typeof table>[1] =>
    Object.fromEntries(
      names.map((name) => [
        name,
        ({ scores }) => interval(estimate((drawn) => METRICS[name](drawn.map((i) => scores[i]!)))),
      ]),
    );
  const errorsOf = ({ scores }: Standing): number[] => scores.map(({ outcomes }) => errorsIn(outcomes));
  const fewerThan =
    (baseline: Standing | undefined) =>
    (standing: Standing): string => {
      const [own, others] = [errorsOf(standing), baseline ? errorsOf(baseline) : []];
      return interval(estimate((drawn) => 1 - sum(drawn.map((i) => own[i]!)) / sum(drawn.map((i) => others[i]!))));
    };
  const perResume =
    (figure: (exchanges: Exchange[]) => number, digits = 0) =>
    ({ exchanges }: Standing): string =>
      median(exchanges.map(figure)).toFixed(digits);

  const asking = standings.filter(({ name }) => name !== READER);
  const [best] = asking
    .filter(({ name }) => !VOTES.includes(name))
    .toSorted((a, b) => sum(errorsOf(a)) - sum(errorsOf(b)));
  return [
    table('Accuracy in %, with 95% intervals', metrics('EM', 'F1', 'BLEU', 'ROUGE', 'RS')),
    table('ROUGE-L of the histories in %', metrics('Experience', 'Education')),
    table(
      'F1 of each field in %',
      Object.fromEntries(
        VOTED_FIELDS.map((field) => [
          field,
          ({ scores }) => percent(f1(outcomesOf(scores).filter((each) => each.field === field))),
        ]),
      ),
    ),
    table('Errors', {
      Values: (standing) => String(sum(errorsOf(standing))),
      ...(best && {
        [`% fewer than ${best.name}`]: fewerThan(best),
        '% fewer than the reader': fewerThan(standings.find(({ name }) => name === READER)),
      }),
      'Calibration error in %': ({ scores }) => percent(calibrationError(reliabilityOf(outcomesOf(scores)))),
    }),
    table(
      'Cost of the median resume',
      {
        Requests: perResume((exchanges) => exchanges.length),
        'Tokens in': perResume((exchanges) => sum(exchanges.map(({ tokensIn }) => tokensIn))),
        'Tokens out': perResume((exchanges) => sum(exchanges.map(({ tokensOut }) => tokensOut))),
        'Slowest reply in s': perResume((exchanges) => Math.max(0, ...exchanges.map(({ seconds }) => seconds)), 1),
        '% of all requests failed': ({ exchanges }) =>
          percent(mean(exchanges.flat().map(({ failure }) => Number(Boolean(failure))))),
      },
      asking,
    ),
  ].filter(({ rows }) => rows.length > 1);
}
