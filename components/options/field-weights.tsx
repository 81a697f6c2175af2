import type { JSX } from 'preact';
import { READER, type Settings, VOTED_FIELDS, type VotedField } from '@/core/ensemble/settings';
import { NumberInput } from './controls';
import { useForm } from './form';

const votersOf = ({ models, reader }: Settings) => [
  ...models.map((voter, i) => ({ voter, path: `models.${i}`, name: voter.name || `Model ${i + 1}` })),
  { voter: reader, path: 'reader', name: READER },
];

export function FieldWeights(): JSX.Element {
  const { draft, edit } = useForm();
  const voters = votersOf(draft);
  const count = voters.flatMap(({ voter }) => Object.keys(voter.weights)).length;

  const set = (index: number, field: VotedField, weight: number): void =>
    edit((next) => {
      const { weights = {} } = votersOf(next)[index]?.voter ?? {};
      if (Number.isNaN(weight)) delete weights[field];
      else weights[field] = weight;
    });

  return (
    <details class="field-weights">
      <summary>Weights for single fields {count > 0 && <span class="tag">{count} set</span>}</summary>
      <p class="quiet">An empty cell takes the voter's own weight.</p>
      <table>
        <thead>
          <tr>
            <td />
            {VOTED_FIELDS.map((field) => (
              <th key={field} scope="col">
                {field}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {voters.map(({ voter, path, name }, i) => (
            <tr key={path}>
              <th scope="row" title={name}>
                {name}
              </th>
              {VOTED_FIELDS.map((field) => (
                <td key={field}>
                  <NumberInput
                    path={`${path}.weights.${field}`}
                    label={`${name} on ${field}`}
                    placeholder={String(voter.weight || 0)}
                    value={voter.weights[field] ?? NaN}
                    onChange={(weight) => set(i, field, weight)}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
