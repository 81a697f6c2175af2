import { useRef, useState } from 'preact/hooks';
import { type ListedModel, listModels } from '@/core/ensemble/ask/catalogue';
import { forgetRefusals } from '@/core/ensemble/ask/gateway';
import { type Trial, tryArbiter, tryModel } from '@/core/ensemble/ask/trial';
import type { Settings } from '@/core/ensemble/settings';
import { askToReachServices } from '@/core/extension/services';

export interface ConnectionTest {
  /** What is being tested. */
  settings: Settings;
  isRunning: boolean;
  wasRefused?: boolean;
  /** The gateway's models, or why it did not name them. */
  listed?: ListedModel[] | Error;
  models: Record<string, Trial>;
  arbiter?: Trial;
}

/** The results come in one by one. `run` must be called straight from a click, for the browser's prompt. */
export function useConnectionTest(): { test?: ConnectionTest; run: (settings: Settings) => void; stop: () => void } {
  const [test, setTest] = useState<ConnectionTest>();
  const running = useRef<AbortController>(undefined);

  function stop(): void {
    running.current?.abort();
    setTest(undefined);
  }

  async function run(settings: Settings, signal: AbortSignal): Promise<void> {
    let state: ConnectionTest = { settings, isRunning: true, models: {} };
    const update = (change: Partial<ConnectionTest>): void => {
      signal.throwIfAborted();
      setTest((state = { ...state, ...change }));
    };
    const list = (): Promise<ConnectionTest['listed']> => listModels(settings.gateway, signal).catch((error) => error);
    update({});
    update({ wasRefused: !(await askToReachServices(settings)) });
    forgetRefusals();
    update({ listed: await list() });
    await Promise.all([
      ...settings.models.map(async ({ name }) => {
        const trial = await tryModel(settings, name, signal);
        update({ models: { ...state.models, [name]: trial } });
      }),
      tryArbiter(settings, signal).then((arbiter) => update({ arbiter })),
    ]);
    // llama.cpp tells a model's context only once a request has loaded it.
    update({ listed: Array.isArray(state.listed) ? await list() : state.listed, isRunning: false });
  }

  return {
    test,
    stop,
    run(settings) {
      stop();
      const { signal } = (running.current = new AbortController());
      run(settings, signal).catch((error: Error) => {
        if (!signal.aborted) setTest((last) => last && { ...last, listed: error, isRunning: false });
      });
    },
  };
}
