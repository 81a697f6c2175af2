/** Builders for the few JSON Schema features that vLLM, SGLang, llama.cpp, Ollama and Gemini all enforce. */

export type JsonSchema = Record<string, unknown>;

export const nullable = (type: 'string' | 'integer'): JsonSchema => ({ type: [type, 'null'] });

export const array = (items: JsonSchema, maxItems: number): JsonSchema => ({ type: 'array', items, maxItems });

export function object(properties: Record<string, JsonSchema>): JsonSchema {
  return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false };
}

export function each(names: readonly string[], schema: JsonSchema): Record<string, JsonSchema> {
  return Object.fromEntries(names.map((name) => [name, schema]));
}
