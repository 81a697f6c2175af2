import type { JSX } from 'preact';
import { type PresetName, PRESETS, withPreset } from '@/core/ensemble/presets';
import type { Settings } from '@/core/ensemble/settings';
import { NumberInput, Row, Section } from './controls';
import { FieldWeights } from './field-weights';
import { useForm } from './form';
import { Voters } from './voters';

export function Vote(): JSX.Element {
  const { draft, edit, isLocked } = useForm();
  return (
    <Section id="vote" intro="Each value goes to the side with the most weight. A model with weight 0 is not asked.">
      <Presets />
      <div class="card rows">
        <Voters />
        <FieldWeights />
        <Row path="quorum" label="Quorum" hint="The weight needed for a value that the reader lacks.">
          <NumberInput path="quorum" value={draft.quorum} onChange={(value) => edit((next) => (next.quorum = value))} />
        </Row>
        <Row path="method" label="Method" hint="Whole resumes suit adapters that were tuned on them.">
          <select
            id="method"
            aria-describedby="method-hint"
            value={draft.method}
            disabled={isLocked('method')}
            onChange={({ currentTarget }) => edit((next) => (next.method = currentTarget.value as Settings['method']))}
          >
            <option value="segments">One segment at a time</option>
            <option value="paper">Whole resumes</option>
          </select>
        </Row>
      </div>
    </Section>
  );
}

function Presets(): JSX.Element {
  const { draft, edit, isLocked } = useForm();
  return (
    <fieldset
      class="presets"
      disabled={['method', 'quorum', 'quorums', 'omissions', 'reader', 'models'].some(isLocked)}
    >
      <legend class="visually-hidden">Preset</legend>
      {(Object.keys(PRESETS) as PresetName[]).map((name) => {
        const [title, summary] = PRESETS[name].label.split(': ');
        return (
          <label key={name} class="card">
            <input
              type="radio"
              name="preset"
              value={name}
              checked={JSON.stringify(withPreset(draft, name)) === JSON.stringify(draft)}
              onChange={() => edit((next) => Object.assign(next, withPreset(next, name)))}
            />
            <b>{title}</b> <span class="quiet">{summary}</span>
          </label>
        );
      })}
    </fieldset>
  );
}
