import type { JSX } from 'preact';
import { READER, type Settings, VOTED_FIELDS, type VotedField } from '@/core/ensemble/settings';
import { NumberInput } from './controls';
import { useForm } from './form';

const rowsOf = ({ models, reader, quorum, quorums }: Settings) => [
  ...models.map((model, i) => ({ ...model, path: `models.${i}.weights`, name: model.name || `Model ${i + 1}` })),
  { ...reader, path: 'reader.weights', name: READER },
  { weight: quorum, weights: quorums, path: 'quorums', name: 'Quorum' },
];

export function FieldWeights(): JSX.Element {
  const { draft, edit } = useForm();
  const rows = rowsOf(draft);
  const count = rows.flatMap(({ weights }) => Object.keys(weights)).length;

  const set = (index: number, field: VotedField, weight: number): void =>
    edit((next) => {
      const { weights = {} } = rowsOf(next)[index] ?? {};
      if (Number.isNaN(weight)) delete weights[field];
      else weights[field] = weight;
    });

  return (
    <details class="field-weights">
      <summary>Weights for single fields {count > 0 && <span class="tag">{count} set</span>}</summary>
      <p class="quiet">An empty cell takes the figure that holds for all fields.</p>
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
          {rows.map(({ path, name, weight: usual, weights }, i) => (
            <tr key={path}>
              <th scope="row" title={name}>
                {name}
              </th>
              {VOTED_FIELDS.map((field) => (
                <td key={field}>
                  <NumberInput
                    path={`${path}.${field}`}
                    label={`${name} on ${field}`}
                    placeholder={String(usual || 0)}
                    value={weights[field] ?? NaN}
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
