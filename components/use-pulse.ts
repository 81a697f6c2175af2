import { useEffect } from 'preact/hooks';

/** Asks after the worker while a page waits for it. Nothing else starts one that the browser has stopped. */
export function usePulse(isWaiting: boolean, ask: () => Promise<unknown>): void {
  useEffect(() => {
    const timer = isWaiting ? setInterval(() => void ask().catch(() => {}), 2000) : undefined;
    return () => clearInterval(timer);
  }, [isWaiting]);
}
