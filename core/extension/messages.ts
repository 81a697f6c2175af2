import { defineExtensionMessaging } from '@webext-core/messaging';
import type { Captured } from '../capture/captured';
import type { Field, Step } from '../form/field';

/** What the popup shows for a tab. */
export interface TabView {
  jobId?: string;
  /** The resume is the one last shown, and does not come from this tab. */
  earlier: boolean;
  hasForm: boolean;
  problem?: string;
  /** The resume is on a host that the user has not allowed yet. */
  blockedUrl?: string;
}

export interface FillReport {
  filled: number;
  total: number;
}

/** From the popup to the worker. */
export const toWorker = defineExtensionMessaging<{
  open(tabId: number): TabView;
  askAgain(jobId: string): void;
  fillTab(order: { tabId: number; jobId: string }): FillReport;
}>();

/** From the worker to the script in the page. */
export const toPage = defineExtensionMessaging<{
  capture(): Captured;
  scan(): Field[];
  fill(steps: Step[]): number;
}>();
