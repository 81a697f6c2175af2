import { defineExtensionMessaging } from '@webext-core/messaging';
import type { Field, Step } from '../../form/field';

export interface FillReport {
  filled: number;
  total: number;
}

/** From the popup to the worker. */
export const toFiller = defineExtensionMessaging<{
  fillTab(order: { tabId: number; jobId: string }): FillReport;
}>();

/** From the worker to the script in the page. */
export const toForm = defineExtensionMessaging<{
  scan(): Field[];
  fill(steps: Step[]): number;
}>();
