import type { JSX } from 'preact';
import { arbiterOf } from '@/core/ensemble/settings';
import { LISTED_MODELS } from './connection';
import { Row, Section, TextInput } from './controls';
import { useForm } from './form';
import { PlainHttp } from './plain-http';

export function Arbiter(): JSX.Element {
  const { draft, edit } = useForm();
  const { key, model, url } = draft.gemini;
  const arbiter = arbiterOf(draft);
  return (
    <Section
      id="arbiter"
      tag={<span class={arbiter ? 'tag good' : 'tag'}>{arbiter?.name ?? 'Off'}</span>}
      intro="Settles a disputed job or degree. It sees only those lines, without the candidate's name, email or phone."
    >
      <div class="card rows">
        <Row path="arbiterModel" label="A model on the gateway" hint="With one, nothing goes to Google.">
          <TextInput
            path="arbiterModel"
            placeholder="None"
            list={LISTED_MODELS}
            value={draft.arbiterModel}
            onChange={(value) => edit((next) => (next.arbiterModel = value))}
          />
        </Row>
        <Row path="gemini.key" label="Gemini key" hint="Use a paid key. Google trains on what its free tier receives.">
          <TextInput
            path="gemini.key"
            type="password"
            value={key}
            onChange={(value) => edit(({ gemini }) => (gemini.key = value))}
          />
        </Row>
        <Row path="gemini.model" label="Gemini model" hint="Its id in Google's API.">
          <TextInput
            path="gemini.model"
            value={model}
            onChange={(value) => edit(({ gemini }) => (gemini.model = value))}
          />
        </Row>
        <Row path="gemini.url" label="Gemini URL" hint="Change it only to go through a proxy.">
          <TextInput
            path="gemini.url"
            type="url"
            value={url}
            onChange={(value) => edit(({ gemini }) => (gemini.url = value))}
          />
        </Row>
        <PlainHttp service="gemini" />
      </div>
    </Section>
  );
}
