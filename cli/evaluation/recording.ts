import { appendFileSync, existsSync } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { z } from 'zod';
import { ModelError } from '../../core/ensemble/ask/failure';
import { digest, type Relay } from '../../core/ensemble/clerk';
import type { ModelSettings } from '../../core/ensemble/settings';
import { writeWhole } from '../files';

const exchangeSchema = z.object({
  key: z.string(),
  reply: z.string().optional(),
  failure: z.object({ message: z.string(), remedy: z.enum(['none', 'split']) }).optional(),
  tokensIn: z.number().default(0),
  tokensOut: z.number().default(0),
  seconds: z.number().default(0),
});

export type Exchange = z.infer<typeof exchangeSchema>;

/** A file of every reply, one a line, so that no request is made twice. It goes by the model, not by its server. */
export class Recording {
  private readonly exchanges = new Map<string, Promise<Exchange>>();

  private asked = 0;

  private constructor(private readonly path: string) {}

  static async open(path: string): Promise<Recording> {
    const recording = new Recording(path);
    await mkdir(dirname(path), { recursive: true });
    const lines = (existsSync(path) ? await readFile(path, 'utf8') : '').split('\n');
    // A run that was stopped can leave half a line.
    const isCut = Boolean(lines.pop());
    for (const [i, line] of lines.entries()) {
      try {
        const exchange = exchangeSchema.parse(JSON.parse(line));
        recording.exchanges.set(exchange.key, Promise.resolve(exchange));
      } catch (cause) {
        throw new Error(`${path}: line ${i + 1} is not a recorded reply.`, { cause });
      }
    }
    if (isCut && lines.length > 0) writeWhole(path, `${lines.join('\n')}\n`);
    else if (isCut) throw new Error(`${path}: line 1 is not a recorded reply.`);
    return recording;
  }

  /** Answers from the file where it can, and adds each exchange to `used`. */
  relay(models: ModelSettings[], used: Exchange[]): Relay {
    return async (model, prompt, send) => {
      const { revision } = models.find(({ name }) => name === model) ?? {};
      const key = await digest(JSON.stringify([model, revision, prompt.text]));
      if (!this.exchanges.has(key)) this.exchanges.set(key, this.record(key, model, send));
      const exchange = await this.exchanges.get(key)!;
      used.push(exchange);
      if (exchange.failure) throw new ModelError(exchange.failure.message, exchange.failure.remedy);
      return exchange.reply ?? '';
    };
  }

  summary(): string {
    return `${this.asked} requests were made, and any other reply came from ${this.path}.`;
  }

  /** Waits for the replies that are on their way, which have been paid for. */
  async finish(): Promise<void> {
    await Promise.allSettled(this.exchanges.values());
  }

  /** A bad reply is the model's own, and is scored. A fault of the server would spoil the scores, so it ends the run. */
  private async record(key: string, model: string, send: Parameters<Relay>[2]): Promise<Exchange> {
    const exchange = exchangeSchema.parse({ key });
    this.asked++;
    try {
      exchange.reply = await send((usage) => Object.assign(exchange, usage));
    } catch (cause) {
      const isTheModels =
        cause instanceof ModelError && (cause.remedy === 'split' || (cause.remedy === 'none' && exchange.seconds > 0));
      if (!isTheModels) throw new Error(`${model}: ${(cause as Error).message}`, { cause });
      exchange.failure = { message: cause.message, remedy: cause.remedy === 'split' ? 'split' : 'none' };
    }
    appendFileSync(this.path, `${JSON.stringify(exchange)}\n`);
    return exchange;
  }
}
