import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MATCH, type TabView, toWorker } from '@/core/extension/messages';
import { giveFile } from '../files/give';

const NOTHING: TabView = { hasForm: false, offered: [] };

export interface Tab {
  id: number;
  /** There is none while the worker looks. */
  view?: TabView;
  open: (chosen?: string) => void;
  give: (files: File[]) => void;
  showProfile: (id: string) => void;
  takeVacancy: () => void;
}

/** What a tab has to show, and the ways to show something else. */
export function useTabView(tabId: number, opening: Promise<TabView>): Tab {
  const [view, setView] = useState<TabView>();
  const latest = useRef({ request: 0, page: NOTHING });

  /** Shows the outcome of the last thing that the user asked for, whichever ends last. */
  async function show(find: () => Promise<Partial<TabView>>): Promise<void> {
    const request = ++latest.current.request;
    setView(undefined);
    const found = await find().catch((error: Error) => ({ problem: error.message }));
    const next = { ...latest.current.page, ...found };
    latest.current.page = { hasForm: next.hasForm, offered: next.offered, profiles: next.profiles };
    if (request === latest.current.request) setView(next);
  }

  const open = (chosen?: string): void => void show(() => toWorker.sendMessage('open', { tabId, chosen }));
  const parse = async ([file, ...more]: File[]): Promise<Partial<TabView>> =>
    file && more.length === 0
      ? { jobId: await giveFile(file, String(tabId)) }
      : { problem: 'Drop one file here, or several on the review page.' };
  useLayoutEffect(() => void show(() => opening), [opening]);
  return {
    id: tabId,
    view,
    open,
    give: (files) => void show(() => parse(files)),
    takeVacancy: () =>
      void show(() =>
        toWorker.sendMessage('takeVacancy', tabId).then(() => toWorker.sendMessage('open', { tabId, chosen: MATCH })),
      ),
    showProfile: (jobId) => void show(() => toWorker.sendMessage('markShown', jobId).then(() => ({ jobId }))),
  };
}
