import type { ModelError } from './ask/failure';
import type { Asking } from './ask/gateway';
import type { Prompt } from './ask/prompts';
import type { Settings } from './settings';

/** Whole replies that were given before, each under a digest of its request. New ones are added as they come. */
export type Replies = Record<string, string>;

/** Stands between the clerk and the network, to record replies or to play them back. */
export type Relay = (
  model: string,
  prompt: Prompt,
  send: (onUsage?: Asking['onUsage']) => Promise<string>,
) => Promise<string>;

export async function digest(content: string | Uint8Array<ArrayBuffer>): Promise<string> {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  return Array.from(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
}

/** Sends one resume's requests, never the same one twice, and keeps what went wrong. */
export class Clerk {
  private readonly failures = new Map<string, Set<string>>();
  private readonly givenUp = new Map<string, ModelError>();

  constructor(
    private readonly settings: Settings,
    private readonly replies: Replies,
    private readonly signal: AbortSignal,
    private readonly relay: Relay = (_model, _prompt, send) => send(),
  ) {}

  /** What `read` makes of a reply. A reply is kept only once `read` has accepted it. */
  async ask<T>(model: string, via: 'gateway' | 'gemini', prompt: Prompt, read: (reply: string) => T): Promise<T> {
    const key = await digest(JSON.stringify([this.settings[via].url, model, prompt]));
    const reply =
      this.replies[key] ?? (await this.relay(model, prompt, (onUsage) => this.send(model, via, prompt, onUsage)));
    const result = read(reply);
    this.replies[key] = reply;
    return result;
  }

  note(model: string, cause: string): void {
    this.failures.set(cause, (this.failures.get(cause) ?? new Set<string>()).add(model));
  }

  problems(): string[] {
    return [...this.failures].map(([cause, models]) => `${[...models].toSorted().join(', ')}: ${cause}`).toSorted();
  }

  private async send(
    model: string,
    via: 'gateway' | 'gemini',
    prompt: Prompt,
    onUsage: Asking['onUsage'],
  ): Promise<string> {
    const { settings, signal, givenUp } = this;
    if (via === 'gemini') return (await import('./ask/gemini')).askGemini(settings.gemini, prompt, signal);
    const { askModel } = await import('./ask/gateway');
    return askModel(settings.gateway, model, prompt, {
      signal,
      givenUp,
      onUsage,
      warn: (message) => this.note(model, message),
    });
  }
}
