import { browser } from 'wxt/browser';
import { storage } from 'wxt/utils/storage';
import type { Outcome } from '../../form/fill/outcomes';
import type { Shortfall } from '../../form/plan/plan';

export type FrameOutcome = Outcome & { frameId: number };

export interface Filled {
  state: 'filled';
  url: string;
  outcomes: FrameOutcome[];
  shortfalls: Shortfall[];
  addedRows: number;
  /** Origins whose frames may hold the form. */
  blocked: string[];
  /** Tells the form as the fill left it from the next page or the next step. */
  shape: string;
}

export type Progress =
  | Filled
  | { state: 'running'; done?: Filled }
  | { state: 'stranger'; name: string }
  | { state: 'undone'; stuck: string[] }
  /** `done` is what had been written by then, for Undo. */
  | { state: 'error'; message: string; done?: Filled };

/** How the last fill of a tab stands. */
export type Report = Progress & { jobId: string };

const PREFIX = 'fill.';
const keyOf = (tabId: number) => `session:${PREFIX}${tabId}` as const;

export async function tabsWithReports(): Promise<number[]> {
  const keys = await browser.storage.session.getKeys();
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => Number(key.slice(PREFIX.length)));
}

export const loadReport = (tabId: number): Promise<Report | null> => storage.getItem<Report>(keyOf(tabId));

export const saveReport = (tabId: number, report: Report | null): Promise<void> =>
  storage.setItem(keyOf(tabId), report);

export const watchReport = (tabId: number, onChange: (report: Report | null) => void): (() => void) =>
  storage.watch<Report>(keyOf(tabId), onChange);
