import { ApiError, FinishReason, GoogleGenAI, ThinkingLevel } from '@google/genai/web';
import type { JsonSchema } from './json-schema';
import { ModelError } from './replies';
import type { Settings } from './settings';

const TIMEOUT_SECONDS = 30;

/** Asks Gemini one question and returns its whole reply. Anything less is a `ModelError`. */
export async function askGemini(
  { key, model, url }: Settings['gemini'],
  prompt: string,
  schema: JsonSchema,
): Promise<string> {
  const deadline = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  const response = await new GoogleGenAI({ apiKey: key, httpOptions: { baseUrl: url } }).models
    .generateContent({
      model,
      contents: prompt,
      config: {
        responseMimeType: 'application/json',
        responseJsonSchema: schema,
        thinkingConfig: { thinkingLevel: ThinkingLevel.LOW },
        maxOutputTokens: 4096,
        automaticContinuation: false,
        abortSignal: deadline,
      },
    })
    .catch((cause: unknown) => {
      throw new ModelError(deadline.aborted ? `No reply came within ${TIMEOUT_SECONDS} s.` : explain(cause), { cause });
    });
  // A blocked reply is a success to the SDK.
  const finish = response.promptFeedback?.blockReason ?? response.candidates?.[0]?.finishReason;
  if (finish === FinishReason.STOP && response.text) return response.text;
  throw new ModelError(`Gemini gave no usable reply (${finish === FinishReason.STOP || !finish ? 'empty' : finish}).`);
}

function explain(error: unknown): string {
  if (!(error instanceof ApiError)) return 'Gemini could not be reached. Check the network.';
  return `Gemini answered ${error.status}: ${error.message.slice(0, 200)}. Check its key and its model id.`;
}
