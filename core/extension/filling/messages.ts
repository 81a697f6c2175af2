import { defineExtensionMessaging } from '@webext-core/messaging';
import type { Result, Scan, Step } from '../../form/field';
import type { Slot } from '../../form/match/slots';

export interface Target {
  tabId: number;
  jobId: string;
}

export interface FieldAddress {
  frameId: number;
  field: number;
}

/** From the popup to the worker. The answers come through the stored report, which outlasts the popup. */
export const toFiller = defineExtensionMessaging<{
  fillTab(order: Target & { isConfirmed?: boolean; only?: FieldAddress[] }): void;
  /** Remembers what a field asks for and fills it. Without a slot, the choice is forgotten. */
  teachField(order: Target & FieldAddress & { key: string; slot?: Slot }): void;
  undoFill(target: Target): void;
  /** The user is about to be asked for a frame's origin. */
  fillOnceAllowed(target: Target): void;
  dropStaleReport(target: Target): void;
}>();

/** From the worker to the script in one frame. */
export const toForm = defineExtensionMessaging<{
  scanForm(): Scan;
  writeField(order: { url: string; step: Step }): Result;
  addRow(order: { url: string; adder: number }): boolean;
  saveRow(order: { url: string; fields: number[] }): boolean;
  finishFill(): void;
  undoWrites(): number[];
}>();
