import { APIConnectionError, APIError, OpenAI } from 'openai';
import type { Question } from './prompts';
import { ModelError } from './replies';
import type { Settings } from './settings';

type Gateway = Settings['gateway'];

/** Asks one model one question and returns its whole reply. Anything less is a `ModelError`. */
export async function askModel(gateway: Gateway, model: string, question: Question): Promise<string> {
  // The SDK's own timeout stops counting once the headers have come.
  const deadline = AbortSignal.timeout(gateway.timeoutSeconds * 1000);
  try {
    const stream = await connect(gateway).chat.completions.create(
      {
        model,
        // Gemma's chat template refuses a system role.
        messages: [{ role: 'user', content: question.prompt }],
        response_format: { type: 'json_schema', json_schema: { name: question.topic, schema: question.schema } },
        temperature: 0,
        max_tokens: question.maxTokens,
        stream: true,
      },
      { signal: deadline },
    );
    let reply = '';
    let finish: string | undefined;
    for await (const { choices } of stream) {
      reply += choices[0]?.delta?.content ?? '';
      finish ??= choices[0]?.finish_reason ?? undefined;
    }
    // A stream that is cut or aborted ends its loop without an error.
    if (finish === 'stop') return reply;
    throw new ModelError(finish ? `The reply stopped early (${finish}).` : 'The reply was cut off.');
  } catch (cause) {
    if (deadline.aborted) throw new ModelError(`No full reply came within ${gateway.timeoutSeconds} s.`, { cause });
    throw cause instanceof ModelError ? cause : new ModelError(explain(cause, gateway), { cause });
  }
}

function connect({ url, key, timeoutSeconds }: Gateway): OpenAI {
  return new OpenAI({
    baseURL: url,
    // Everything is given, so that no OPENAI_* credential from the environment reaches the gateway.
    apiKey: key || 'none',
    adminAPIKey: null,
    organization: null,
    project: null,
    timeout: timeoutSeconds * 1000,
    maxRetries: 0,
    // The key is the user's own, and web pages cannot read the worker.
    dangerouslyAllowBrowser: true,
  });
}

function explain(error: unknown, { url }: Gateway): string {
  if (error instanceof APIConnectionError) {
    return `The gateway at ${url} could not be reached. Check that it is running and that its URL is right.`;
  }
  if (!(error instanceof APIError)) return `The reply broke off (${String(error)}).`;
  const answer = `The gateway answered "${error.message.slice(0, 200)}".`;
  if (error.status === 401 || error.status === 403) return `${answer} Check the gateway's key.`;
  if (error.status === 404) return `${answer} Check the model's name, and that the URL ends in /v1.`;
  return answer;
}
