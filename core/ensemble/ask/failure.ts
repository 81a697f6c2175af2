/** What can be done about a failure. */
export type Remedy =
  | 'retry'
  /** The same, and the model's other requests are not sent if that does not help. */
  | 'retry, then give up'
  /** Ask about each half of the text. */
  | 'split'
  /** The model's other requests would fail in the same way. */
  | 'give up on the model'
  | 'none';

/** A model's failure, in words that name the cause and the cure. */
export class ModelError extends Error {
  override name = 'ModelError';

  constructor(
    message: string,
    readonly remedy: Remedy = 'none',
    /** How long the server asked to be left alone. */
    readonly waitSeconds?: number,
  ) {
    super(message);
  }
}

const RETRIES = 2;
const FIRST_PAUSE_SECONDS = 0.5;

/** The only place where a request is sent again. Both SDKs have their own retries turned off. */
export async function withRetries<T>(attempt: () => Promise<T>, signal: AbortSignal): Promise<T> {
  for (let retries = 0; ; retries++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof ModelError) || !error.remedy.startsWith('retry') || retries === RETRIES) throw error;
      await pause(error.waitSeconds ?? FIRST_PAUSE_SECONDS * 2 ** retries, signal);
    }
  }
}

function pause(seconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal.aborted) return resolve();
    const timer = setTimeout(resolve, seconds * 1000);
    // A signal of its own, since Node warns of a leak when many pauses listen to one.
    AbortSignal.any([signal]).onabort = () => resolve(clearTimeout(timer));
  });
}

/** A request that is stopped need not wait for its turn behind those of other resumes. */
export function untilAborted<T>(request: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const stop = (): void => reject(signal.reason);
    const own = AbortSignal.any([signal]);
    if (own.aborted) stop();
    own.onabort = stop;
    request.then(resolve, reject).finally(() => (own.onabort = null));
  });
}

/** Runs a request with a signal that ends it at the deadline. The SDKs' own timeouts stop counting at the headers. */
export async function withDeadline<T>(
  seconds: number,
  signal: AbortSignal,
  request: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  signal.throwIfAborted();
  const deadline = AbortSignal.timeout(seconds * 1000);
  try {
    return await request(AbortSignal.any([signal, deadline]));
  } catch (error) {
    signal.throwIfAborted();
    if (!deadline.aborted) throw error;
    throw new ModelError(
      `No full reply came within ${seconds} s. Check the server's load, or allow it more time.`,
      'give up on the model',
    );
  }
}
