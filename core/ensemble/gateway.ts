import { APIConnectionError, APIError, OpenAI } from 'openai';
import type { Question } from './prompts';
import { ModelError } from './replies';
import type { Settings } from './settings';

const SHORTEST_LOOP = 60;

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
      if (isLooping(reply)) throw new ModelError('The model went on repeating itself, and was stopped.');
    }
    // A stream that is cut or aborted ends its loop without an error.
    if (finish === 'stop') return reply;
    if (finish) throw new ModelError(`The reply stopped early (${finish}).`);
    throw new ModelError(
      reply ? 'The reply was cut off.' : `${gateway.url} sent no reply stream. Check that it is the gateway's API URL.`,
    );
  } catch (cause) {
    if (deadline.aborted) throw new ModelError(`No full reply came within ${gateway.timeoutSeconds} s.`, { cause });
    throw cause instanceof ModelError ? cause : new ModelError(explain(cause, gateway), { cause });
  }
}

/** A small model can repeat one item up to its token limit, which holds up the server for minutes. */
function isLooping(reply: string): boolean {
  if (reply.length < 2 * SHORTEST_LOOP) return false;
  const previous = reply.lastIndexOf(reply.slice(-SHORTEST_LOOP), reply.length - 2 * SHORTEST_LOOP);
  const period = reply.length - SHORTEST_LOOP - previous;
  return previous >= 0 && reply.endsWith(reply.slice(-period).repeat(2));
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
