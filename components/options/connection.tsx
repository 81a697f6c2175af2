import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Trial } from '@/core/ensemble/ask/trial';
import { arbiterOf, type Settings } from '@/core/ensemble/settings';
import { counted } from '../resume/wording';
import { Row } from './controls';
import { useForm } from './form';
import { Suggestion } from './suggestion';
import { type ConnectionTest, useConnectionTest } from './use-connection-test';

export const LISTED_MODELS = 'listed-models';

export function Connection(): JSX.Element {
  const { draft, check, report } = useForm();
  const { test, run, stop } = useConnectionTest();
  const listed = Array.isArray(test?.listed) ? test.listed : [];
  // A result says nothing about another address or key.
  useEffect(stop, [draft.gateway.url, draft.gateway.key, draft.gateway.allowHttpTo]);

  const start = (settings: () => Settings): void =>
    report(async () => {
      run(settings());
      return '';
    });

  return (
    <>
      <Row label="Connection" hint="Sends each model and the arbiter a few fictional lines.">
        <button
          type="button"
          id="test-connection"
          class="secondary"
          disabled={!draft.gateway.url.trim()}
          onClick={() => (test?.isRunning ? stop() : start(check))}
        >
          {test?.isRunning ? 'Stop the test' : 'Test connection'}
        </button>
      </Row>
      <div class="results" aria-live="polite" aria-busy={test?.isRunning ?? false}>
        {test && <Suggestion listed={listed} onUse={(models) => start(() => ({ ...check(), models }))} />}
        {test && <Results test={test} />}
      </div>
      <datalist id={LISTED_MODELS}>
        {listed.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}

function Results({ test: { settings, wasRefused, listed, models, arbiter } }: { test: ConnectionTest }): JSX.Element {
  const arbiterName = arbiterOf(settings)?.name;
  // One cause, such as a wrong key, would otherwise be spelt out for every model.
  const common = listed instanceof Error ? listed.message : undefined;
  const outcomeOf = (trial?: Trial): Omit<ResultProps, 'name'> => ({
    state: trial && (!trial.hasAnswered ? 'danger' : trial.problems.length > 0 ? 'warning' : 'good'),
    verdict: trial && (trial.hasAnswered ? `Answered in ${trial.seconds.toFixed(1)} s` : 'Failed'),
    notes: trial?.problems.filter((problem) => problem !== common),
  });
  return (
    <ul>
      {wasRefused && (
        <Result name="Access" state="warning" verdict="Refused" notes={['Test again, and allow it when asked.']} />
      )}
      {Array.isArray(listed) ? (
        <Result
          name="Gateway"
          state={listed.length > 0 ? 'good' : 'warning'}
          verdict={`Lists ${counted(listed.length, 'model')}`}
          notes={[listed.map(({ name }) => name).join(', ') || 'Load a model on the server, then test again.']}
        />
      ) : (
        <Result
          name="Gateway"
          state={listed && 'danger'}
          verdict={listed && 'No list'}
          notes={listed && [listed.message]}
        />
      )}
      {settings.models.map(({ name }) => (
        <Result key={name} name={name} {...outcomeOf(models[name])} />
      ))}
      {arbiterName && <Result name={`${arbiterName} (arbiter)`} {...outcomeOf(arbiter)} />}
    </ul>
  );
}

interface ResultProps {
  name: string;
  state?: 'good' | 'warning' | 'danger';
  verdict?: string;
  notes?: string[];
}

function Result({ name, state, verdict = 'Waiting…', notes = [] }: ResultProps): JSX.Element {
  return (
    <li data-state={state}>
      <b>{name}</b>
      <span class={`tag ${state ?? ''}`}>{verdict}</span>
      {notes.map((note) => (
        <p key={note} class="quiet">
          {note}
        </p>
      ))}
    </li>
  );
}
