import type { JSX } from 'preact';
import { type ListedModel, suggestModels } from '@/core/ensemble/ask/catalogue';
import type { ModelSettings } from '@/core/ensemble/settings';
import { useForm } from './form';

interface Props {
  listed: ListedModel[];
  onUse: (models: ModelSettings[]) => void;
}

/** Offers the gateway's names and context lengths, where they differ from the draft's. */
export function Suggestion({ listed, onUse }: Props): JSX.Element | null {
  const { draft, edit, isLocked } = useForm();
  const matches = suggestModels(draft.models, listed);
  const pairs = draft.models.map((model, i) => {
    const { name, contextTokens = model.contextTokens } = matches[i] ?? {};
    return { model, next: name === undefined ? undefined : { ...model, name, contextTokens } };
  });
  const changes = pairs.filter(({ model, next }) => JSON.stringify(model) !== JSON.stringify(next));
  const models = pairs.flatMap(({ next }) => next ?? []);
  if (isLocked('models') || changes.length === 0 || models.length === 0) return null;

  function use(): void {
    edit((next) => (next.models = models));
    onUse(models);
    // This button is about to go.
    document.getElementById('test-connection')?.focus();
  }

  return (
    <div class="suggestion">
      <h3>Suggested for this gateway</h3>
      <dl>
        {changes.map(({ model, next }) => (
          <div key={model.name}>
            <dt>{model.name || 'Unnamed'}</dt>
            <dd>
              {next?.name !== model.name && <b>{next?.name ?? 'Remove, as the gateway has no model left for it'} </b>}
              {next &&
                next.contextTokens !== model.contextTokens &&
                `${next.contextTokens.toLocaleString('en')} tokens of context`}
            </dd>
          </div>
        ))}
      </dl>
      <button type="button" onClick={use}>
        Use these
      </button>
    </div>
  );
}
