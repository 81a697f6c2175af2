import type { JSX } from 'preact';
import type { Verdict } from '@/core/resume/schema';

const DOUBTFUL_BELOW = 0.6;

/** One value with its confidence. It opens to show its words in the resume and who voted for what. */
export function Value({ label, verdict }: { label?: string; verdict?: Verdict }): JSX.Element | null {
  if (!verdict) return null;
  const { value, confidence, disputed, source, votes, decidedBy, settled } = verdict;
  return (
    <details class="value">
      <summary>
        {label !== undefined && <span class="label">{label}</span>}
        <span class="text">{value}</span>
        <span class={disputed || confidence < DOUBTFUL_BELOW ? 'confidence doubtful' : 'confidence'}>
          {settled ? disputed && 'disputed ' : 'so far '}
          {Math.round(confidence * 100)}%
        </span>
      </summary>
      <p class="quiet">
        {source ? `Line ${source.line + 1}: “${source.text}”` : 'Inferred: the resume does not state it.'}
        {decidedBy && ` Settled by ${decidedBy}.`}
      </p>
      <table>
        <tbody>
          {votes.map((vote) => (
            <tr key={vote.voter}>
              <th scope="row">{vote.voter}</th>
              <td class="quiet">×{vote.weight}</td>
              <td>{vote.value ?? <i>left it out</i>}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
