import { APIConnectionError, APIError, OpenAI } from 'openai';
import pLimit, { type LimitFunction } from 'p-limit';
import { z } from 'zod';
import type { Settings } from '../settings';
import { ModelError, untilAborted, withDeadline, withRetries } from './failure';
import { refusePlainHttp } from './plain-http';
import { estimateTokens, type Prompt } from './prompts';

type Gateway = Settings['gateway'];

const SHORTEST_LOOP = 60;
const LONGEST_PAUSE_SECONDS = 30;
const LIST_SECONDS = 15;
const CUT_OFF = "The reply was cut off. Check the gateway's log, and any proxy's timeout.";
const OVERFLOW = /context (?:length|size|window)|exceed_context_size|maximum.{0,20}tokens|too many tokens/i;
const FORMAT_REFUSED = /response_format|json_schema|json_object|grammar|structured output/i;

/** From the strictest way of asking for JSON down. The prompt asks for it too, and every reply is validated. */
const FORMATS = ['json_schema', 'json_object', 'text'] as const;

/** All resumes share a gateway's connections, and what it has turned out to refuse. */
const queues = new Map<string, LimitFunction>();
const formatsRefused = new Map<string, number>();

export interface Asking {
  signal: AbortSignal;
  /** The models whose failure would only repeat itself. Their requests that still wait for a connection are not sent. */
  givenUp: Map<string, ModelError>;
  /** Something that did not stop the reply, and that the user should know. */
  warn: (message: string) => void;
  /** What a reply cost, usable or not. The tokens are 0 where the server did not count them. */
  onUsage?: (usage: { tokensIn: number; tokensOut: number; seconds: number }) => void;
}

/** Asks one model one question and returns its whole reply. Anything less is a `ModelError`. */
export async function askModel(gateway: Gateway, model: string, prompt: Prompt, asking: Asking): Promise<string> {
  const { signal, givenUp, warn } = asking;
  const [queueKey, modelKey] = [`${gateway.url} ${gateway.connections}`, `${gateway.url} ${model}`];
  const inTurn = queues.get(queueKey) ?? pLimit(gateway.connections);
  queues.set(queueKey, inTurn);

  const send = async (): Promise<string> => {
    if (givenUp.has(model)) throw givenUp.get(model);
    const refused = formatsRefused.get(modelKey) ?? 0;
    try {
      return await withDeadline(gateway.timeoutSeconds, signal, (limited) =>
        stream(gateway, model, prompt, FORMATS[refused] ?? 'text', { ...asking, signal: limited }),
      );
    } catch (error) {
      signal.throwIfAborted();
      const refusesFormat =
        error instanceof APIError &&
        error.status < 500 &&
        FORMAT_REFUSED.test(error.message) &&
        !OVERFLOW.test(error.message);
      if (!refusesFormat || refused === FORMATS.length - 1) {
        const failure = explain(error, gateway);
        if (failure.remedy === 'give up on the model') givenUp.set(model, failure);
        throw failure;
      }
      formatsRefused.set(modelKey, Math.max(refused + 1, formatsRefused.get(modelKey) ?? 0));
      warn(
        `The gateway refused ${FORMATS[refused]} ("${brief(error)}"), so its replies are less reliable. Turn on its structured output.`,
      );
      return send();
    }
  };
  return withRetries(() => untilAborted(inTurn(send), signal), signal).catch((error: unknown) => {
    if (error instanceof ModelError && error.remedy === 'retry, then give up')
      givenUp.set(model, new ModelError(error.message));
    throw error;
  });
}

/** The next requests try the strictest format again, as they should once a server has been put right. */
export const forgetRefusals = (): void => formatsRefused.clear();

/** The gateway's list of models, as far as `entry` describes them. Anything else is a `ModelError`. */
export async function askForModels<T>(gateway: Gateway, entry: z.ZodType<T>, signal: AbortSignal): Promise<T[]> {
  const list = await withDeadline(LIST_SECONDS, signal, (limited) =>
    connect(gateway).get('/models', { signal: limited }),
  ).catch((error: unknown) => Promise.reject(explain(error, gateway)));
  // Ollama has null for an empty list.
  const { data } = z.object({ data: z.array(entry).nullable() }).safeParse(list);
  if (!data) throw new ModelError(`${gateway.url} sent no list of models. Check that it is the gateway's API URL.`);
  return data.data ?? [];
}

async function stream(
  gateway: Gateway,
  model: string,
  prompt: Prompt,
  format: (typeof FORMATS)[number],
  { signal, onUsage }: Asking,
): Promise<string> {
  const sent = performance.now();
  const formats = {
    json_schema: { type: 'json_schema', json_schema: { name: prompt.name, schema: prompt.schema } },
    json_object: { type: 'json_object' },
    text: undefined,
  } as const;
  const chunks = await connect(gateway).chat.completions.create(
    {
      model,
      messages: [{ role: 'user', content: prompt.text }],
      response_format: formats[format],
      temperature: 0,
      max_tokens: prompt.maxTokens,
      stream: true,
      stream_options: { include_usage: true },
    },
    { signal },
  );
  let reply = '';
  let hasBegun = false;
  let finish: string | undefined;
  let [tokensIn, tokensOut] = [0, 0];
  for await (const { choices, usage } of chunks) {
    hasBegun = true;
    reply += choices?.[0]?.delta?.content ?? '';
    finish ??= choices?.[0]?.finish_reason ?? undefined;
    [tokensIn, tokensOut] = [usage?.prompt_tokens ?? tokensIn, usage?.completion_tokens ?? tokensOut];
    if (isLooping(reply)) break;
    // Not every server keeps to the limit.
    if (reply.length > 20 * prompt.maxTokens) finish ??= 'length';
    if (finish === 'length') break;
  }
  if (hasBegun) onUsage?.({ tokensIn, tokensOut, seconds: Math.ceil(performance.now() - sent) / 1000 });
  if (isLooping(reply))
    throw new ModelError(
      'The model went on repeating itself, and was stopped. A larger or a fine-tuned model does better.',
    );
  if (wasTruncated(prompt, tokensIn)) {
    throw new ModelError(
      `The server read only ${tokensIn} tokens of the text. Raise its context length, or lower the model's contextTokens.`,
      'split',
    );
  }
  // A stream that is cut or aborted ends its loop without an error.
  if (finish === 'stop') return reply;
  if (finish) throw new ModelError(`The reply stopped early (${finish}). A larger or a fine-tuned model does better.`);
  if (hasBegun) throw new ModelError(CUT_OFF, 'retry');
  throw new ModelError(`${gateway.url} sent no reply stream. Check that it is the gateway's API URL.`);
}

/** A small model can repeat one item up to its token limit, which holds up the server for minutes. */
function isLooping(reply: string): boolean {
  if (reply.length < 2 * SHORTEST_LOOP) return false;
  const previous = reply.lastIndexOf(reply.slice(-SHORTEST_LOOP), reply.length - 2 * SHORTEST_LOOP);
  const period = reply.length - SHORTEST_LOOP - previous;
  return previous >= 0 && reply.endsWith(reply.slice(-period).repeat(2));
}

/** Ollama drops the start of a long prompt without a word. Its count is then far too low, or exactly its context. */
function wasTruncated({ text }: Prompt, promptTokens: number): boolean {
  if (promptTokens < 500) return false;
  const isContextSize = [promptTokens, promptTokens + 1].some((count) => Number.isInteger(Math.log2(count)));
  return estimateTokens(text) > promptTokens * (isContextSize && promptTokens > 1000 ? 1 : 3);
}

function connect(gateway: Gateway): OpenAI {
  refusePlainHttp(gateway);
  const { url, key, timeoutSeconds } = gateway;
  return new OpenAI({
    baseURL: url,
    // Everything is given, so that no OPENAI_* credential from the environment reaches the gateway.
    apiKey: key || 'none',
    adminAPIKey: null,
    organization: null,
    project: null,
    // Our own deadline comes first.
    timeout: (timeoutSeconds + 1) * 1000,
    maxRetries: 0,
    // The SDK would log a broken chunk, which has resume text in it.
    logLevel: 'off',
    // The key is the user's own, and web pages cannot read the worker.
    dangerouslyAllowBrowser: true,
  });
}

const brief = ({ message }: Error): string => message.slice(0, 200);

function explain(error: unknown, { url }: Gateway): ModelError {
  if (error instanceof ModelError) return error;
  if (error instanceof APIConnectionError) {
    return new ModelError(
      `The gateway at ${url} could not be reached. Check that it is running and that its URL is right.`,
      'retry, then give up',
    );
  }
  if (!(error instanceof APIError)) return new ModelError(CUT_OFF, 'retry');
  const answer = `The gateway answered "${brief(error)}".`;
  const { status = 500 } = error;
  if (OVERFLOW.test(error.message) && status !== 429)
    return new ModelError(`${answer} Raise its context length, or lower the model's contextTokens.`, 'split');
  if (status === 401) return new ModelError(`${answer} Check the gateway's key.`, 'give up on the model');
  if (status === 403)
    return new ModelError(
      `${answer} Check the gateway's key. Ollama also needs this extension in OLLAMA_ORIGINS.`,
      'give up on the model',
    );
  if (status === 404 || /model.{0,80}not found/i.test(error.message))
    return new ModelError(`${answer} Check the model's name, and that the URL ends in /v1.`, 'give up on the model');
  const cure = status === 429 ? 'Try again later, or use fewer connections.' : "Check the gateway's log.";
  const wait = secondsToWait(error.headers?.get('retry-after'));
  if (wait && wait > LONGEST_PAUSE_SECONDS)
    return new ModelError(`${answer} It asks for a pause of ${Math.ceil(wait)} s. ${cure}`, 'give up on the model');
  return new ModelError(
    `${answer} ${cure}`,
    status >= 500 || status === 408 || status === 429 ? 'retry' : 'none',
    wait,
  );
}

/** `Retry-After` is a number of seconds or a date. */
function secondsToWait(header?: string | null): number | undefined {
  const seconds = /^[\d.]+$/.test(header ?? '') ? Number(header) : (Date.parse(header ?? '') - Date.now()) / 1000;
  return seconds >= 0 ? seconds : undefined;
}
