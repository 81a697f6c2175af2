import { browser } from 'wxt/browser';

/** The browser stops a worker that has called no extension API for 30 s, even in the middle of a request. */
export function keepingAwake<T>(work: Promise<T>): Promise<T> {
  const heartbeat = setInterval(() => void browser.runtime.getPlatformInfo(), 20_000);
  return work.finally(() => clearInterval(heartbeat));
}
