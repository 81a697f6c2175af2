import type { JSX } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { type Bin, outcomesOf, reliabilityOf } from './metrics';
import type { Standing, Table } from './tables';

const STYLE = `
  :root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif }
  body { max-width: 70rem; margin: 2rem auto; padding: 0 1rem }
  h2 { margin: 2.5rem 0 0.5rem; font-size: 1.1rem }
  table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
  th, td { padding: 0.3rem 0.6rem; text-align: start; border-bottom: 1px solid #8884 }
  tbody { overflow-wrap: anywhere }
  tbody th { font-weight: inherit }
  svg { width: 26rem; max-width: 100%; font-size: 4px; fill: currentColor }
`;

/** One page that needs no other file. The plot and the misses are those of `ours`. */
export function reportOf(title: string, tables: Table[], ours: Standing, files: string[]): string {
  const misses = ours.scores.flatMap(({ outcomes }, i) =>
    outcomes
      .filter(({ isRight }) => !isRight)
      .map(({ field, part, wanted, found }) => [
        files[i] ?? '',
        part ? `${field} ${part}` : field,
        wanted ?? '-',
        found?.value ?? '-',
        found ? `${Math.round(100 * found.confidence)}%` : '-',
      ]),
  );
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <title>{title}</title>
        <style>{STYLE}</style>
      </head>
      <body>
        <h1>{title}</h1>
        {tables.map((table) => (
          <Figures {...table} />
        ))}
        <h2>Reliability: {ours.name}</h2>
        <Plot bins={reliabilityOf(outcomesOf(ours.scores))} />
        <Figures
          title={`Misses: ${ours.name}`}
          rows={[['File', 'Field', 'Label', 'Result', 'Confidence'], ...misses]}
        />
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToString(page)}\n`;
}

function Figures({ title, rows: [headings = [], ...rows] }: Table): JSX.Element {
  return (
    <section>
      <h2>{title}</h2>
      <table>
        <thead>
          <tr>{headings.map((heading) => (heading ? <th>{heading}</th> : <td />))}</tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>{row.map((cell, i) => (i === 0 ? <th scope="row">{cell}</th> : <td>{cell}</td>))}</tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** A bin on the diagonal is right as often as its confidence says. Its area shows how many values it has. */
function Plot({ bins }: { bins: Bin[] }): JSX.Element {
  const most = Math.max(...bins.map(({ count }) => count));
  return (
    <svg viewBox="-16 -8 124 124" role="img" aria-label="How often values are right, by their confidence">
      <path d="M0 0V100H100M0 100L100 0" fill="none" stroke="#888" stroke-width="0.3" />
      {[0, 25, 50, 75, 100].map((tick) => (
        <g text-anchor="middle">
          <text x={tick} y="106">
            {tick}
          </text>
          <text x="-5" y={101 - tick}>
            {tick}
          </text>
        </g>
      ))}
      <text x="50" y="113" text-anchor="middle">
        Confidence in %
      </text>
      <text x="-50" y="-11" text-anchor="middle" transform="rotate(-90)">
        Right in %
      </text>
      {bins.map(({ count, confidence, accuracy }) => (
        <circle cx={100 * confidence} cy={100 - 100 * accuracy} r={0.8 + 4 * Math.sqrt(count / most)} fill="#3b74d8c0">
          <title>{`${count} values, ${Math.round(100 * accuracy)}% right`}</title>
        </circle>
      ))}
    </svg>
  );
}
