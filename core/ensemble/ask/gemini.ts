import { ApiError, FinishReason, GoogleGenAI, ThinkingLevel } from '@google/genai/web';
import type { Settings } from '../settings';
import { ModelError, withDeadline, withRetries } from './failure';
import { refusePlainHttp } from './plain-http';
import type { Prompt } from './prompts';

const TIMEOUT_SECONDS = 30;
/** Thinking counts against the limit on output. */
const THINKING_TOKENS = 4000;

/** Asks Gemini one question and returns its whole reply. Anything less is a `ModelError`. */
export async function askGemini(gemini: Settings['gemini'], prompt: Prompt, signal: AbortSignal): Promise<string> {
  refusePlainHttp(gemini);
  const { key, model, url } = gemini;
  const send = (abortSignal: AbortSignal) =>
    new GoogleGenAI({ apiKey: key, httpOptions: { baseUrl: url } }).models
      .generateContent({
        model,
        contents: prompt.text,
        config: {
          responseMimeType: 'application/json',
          responseJsonSchema: prompt.schema,
          thinkingConfig: { thinkingLevel: ThinkingLevel.LOW },
          maxOutputTokens: prompt.maxTokens + THINKING_TOKENS,
          automaticContinuation: false,
          abortSignal,
        },
      })
      .catch((error: unknown) => Promise.reject(explain(error)));
  const response = await withRetries(() => withDeadline(TIMEOUT_SECONDS, signal, send), signal);
  // A blocked reply is a success to the SDK.
  const finish = response.promptFeedback?.blockReason ?? response.candidates?.[0]?.finishReason;
  if (finish === FinishReason.STOP && response.text) return response.text;
  throw new ModelError(
    `Gemini gave no usable reply (${finish === FinishReason.STOP || !finish ? 'empty' : finish}). Check the disputed entries yourself.`,
  );
}

function explain(error: unknown): ModelError {
  if (!(error instanceof ApiError)) return new ModelError('Gemini could not be reached. Check the network.');
  const isPassing = error.status === 429 || error.status >= 500;
  const cure = isPassing ? 'Try again later.' : 'Check its key and its model id.';
  return new ModelError(
    `Gemini answered ${error.status}: ${error.message.slice(0, 200)}. ${cure}`,
    isPassing ? 'retry' : 'none',
  );
}
