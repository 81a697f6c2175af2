import { vi } from 'vitest';

/** A promise to wait on, and the function that ends the wait. */
export function gate() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  return { open: () => open(), opened };
}

/** Runs in the worker. From then on one step of its work never ends. */
function stall(step) {
  const stop = () => new Promise(() => (globalThis.isStalled = true));
  if (step !== 'store') return void (crypto.subtle[step] = stop);
  const { session } = (globalThis.browser ?? chrome).storage;
  const set = session.set.bind(session);
  session.set = (items) => (Object.keys(items).some((key) => key.startsWith('job.')) ? stop() : set(items));
}

/** Stops the worker when `act` has brought it to a step: `encrypt` or `decrypt` a file, or `store` a job. */
export async function stopWorkerAt(driver, step, act, beforeStop?) {
  const worker = await driver.worker();
  await worker.evaluate(stall, step);
  await act();
  await vi.waitUntil(() => worker.evaluate('globalThis.isStalled'), { timeout: 20_000 });
  await beforeStop?.();
  await driver.stopWorker();
}

/** Fills session storage from one of the extension's pages, but for so many bytes. */
export const leaveRoomFor = (page, bytes) =>
  page.evaluate(async (room) => {
    const { session } = chrome.storage;
    await session.set({ ballast: 'x'.repeat(session.QUOTA_BYTES - (await session.getBytesInUse()) - room) });
  }, bytes);
