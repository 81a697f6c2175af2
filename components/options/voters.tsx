import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { READER } from '@/core/ensemble/settings';
import { LISTED_MODELS } from './connection';
import { Lock, NumberInput, TextInput } from './controls';
import { useForm } from './form';

export function Voters(): JSX.Element {
  const { draft, edit, isLocked, errorAt } = useForm();
  const { models, reader } = draft;
  const editModel = (i: number, change: Partial<(typeof models)[number]>): void =>
    edit((next) => Object.assign(next.models[i] ?? {}, change));

  function add(): void {
    edit((next) => next.models.push({ name: '', weight: 1, weights: {}, contextTokens: 8192 }));
    requestAnimationFrame(() => document.getElementById(`models.${models.length}.name`)?.focus());
  }

  function remove(i: number): void {
    edit((next) => next.models.splice(i, 1));
    document.getElementById('add-model')?.focus();
  }

  return (
    <div class="voters">
      <table>
        <thead>
          <tr>
            <th scope="col">
              Name on the gateway <Lock path="models" />
            </th>
            <th scope="col">Context tokens</th>
            <th scope="col">Weight</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {models.map((model, i) => (
            <tr key={i}>
              <td>
                <TextInput
                  path={`models.${i}.name`}
                  label={`Model ${i + 1}`}
                  list={LISTED_MODELS}
                  value={model.name}
                  onChange={(name) => editModel(i, { name })}
                />
              </td>
              <td>
                <NumberInput
                  path={`models.${i}.contextTokens`}
                  label={`Context ${i + 1}`}
                  value={model.contextTokens}
                  onChange={(contextTokens) => editModel(i, { contextTokens })}
                />
              </td>
              <td>
                <NumberInput
                  path={`models.${i}.weight`}
                  label={`Weight ${i + 1}`}
                  value={model.weight}
                  onChange={(weight) => editModel(i, { weight })}
                />
              </td>
              <td>
                <button
                  type="button"
                  class="ghost icon"
                  aria-label={`Remove model ${i + 1}`}
                  disabled={isLocked('models')}
                  onClick={() => remove(i)}
                >
                  <X size={15} />
                </button>
              </td>
            </tr>
          ))}
          <tr>
            <th scope="row" colSpan={2}>
              {READER} <Lock path="reader.weight" />
            </th>
            <td>
              <NumberInput
                path="reader.weight"
                label="Weight of the reader"
                value={reader.weight}
                onChange={(weight) => edit((next) => (next.reader.weight = weight))}
              />
            </td>
            <td />
          </tr>
        </tbody>
      </table>
      {errorAt('models') && <p class="error">{errorAt('models')}</p>}
      <button type="button" id="add-model" class="secondary small" disabled={isLocked('models')} onClick={add}>
        Add a model
      </button>
    </div>
  );
}
