import type { Result, Scan, Step } from '../../form/field';
import type { Slot } from '../../form/match/slots';
import { defineChannel, PAGE_GONE, WORKER_STOPPED } from '../channel';

export interface Target {
  tabId: number;
  jobId: string;
}

export interface FieldAddress {
  frameId: number;
  field: number;
}

export interface FillOrder extends Target {
  /** The user has been told that the form holds someone else. */
  isConfirmed?: boolean;
  only?: FieldAddress[];
}

/** From the popup to the worker. The answers come through the stored report, which outlasts the popup. */
export const toFiller = defineChannel<{
  fillTab(order: FillOrder): void;
  /** Remembers what a field asks for and fills it. Without a slot, the choice is forgotten. */
  teachField(order: Target & FieldAddress & { key: string; slot?: Slot }): void;
  undoFill(target: Target): void;
  /** The user is about to be asked for a frame's origin. */
  fillOnceAllowed(target: Target): void;
  /** Drops a report of another page, and ends one whose worker was stopped. */
  checkReport(target: Target): void;
}>({ cause: WORKER_STOPPED });

/** From the worker to the script in one frame. */
export const toForm = defineChannel<{
  scanForm(): Scan;
  writeField(order: { url: string; step: Step }): Result;
  addRow(order: { url: string; adder: number }): boolean;
  saveRow(order: { url: string; fields: number[] }): boolean;
  finishFill(): void;
  undoWrites(): number[];
}>({ cause: PAGE_GONE });
