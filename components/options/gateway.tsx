import type { JSX } from 'preact';
import { Connection } from './connection';
import { NumberInput, Row, Section, TextInput } from './controls';
import { useForm } from './form';
import { PlainHttp } from './plain-http';

export function Gateway(): JSX.Element {
  const { draft, edit } = useForm();
  const { url, key, timeoutSeconds, connections } = draft.gateway;
  return (
    <Section
      id="gateway"
      intro="The server that runs your models. Resumes are sent to it only when you open one in MSLEF."
    >
      <div class="card rows">
        <Row path="gateway.url" label="Gateway URL" hint="Any OpenAI-compatible API. Empty for this device alone.">
          <TextInput
            path="gateway.url"
            type="url"
            placeholder="https://gateway.example.org/v1"
            value={url}
            onChange={(value) => edit(({ gateway }) => (gateway.url = value))}
          />
        </Row>
        <PlainHttp service="gateway" />
        <Row path="gateway.key" label="Gateway key" hint="Stays in this browser. Never synced or exported.">
          <TextInput
            path="gateway.key"
            type="password"
            value={key}
            onChange={(value) => edit(({ gateway }) => (gateway.key = value))}
          />
        </Row>
        <Row path="gateway.timeoutSeconds" label="Seconds to wait for a reply" hint="Time in its queue included.">
          <NumberInput
            path="gateway.timeoutSeconds"
            value={timeoutSeconds}
            onChange={(value) => edit(({ gateway }) => (gateway.timeoutSeconds = value))}
          />
        </Row>
        <Row path="gateway.connections" label="Requests at once" hint="6 over HTTP/1.1, and 24 over HTTP/2.">
          <NumberInput
            path="gateway.connections"
            value={connections}
            onChange={(value) => edit(({ gateway }) => (gateway.connections = value))}
          />
        </Row>
        <Connection />
      </div>
    </Section>
  );
}
