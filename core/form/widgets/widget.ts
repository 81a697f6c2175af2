import type { Result, Step } from '../field';

/** How one kind of control is read and worked. */
export interface Widget<Control extends HTMLElement = HTMLElement> {
  /** What it shows, or nothing while it only prompts. */
  read(control: Control): string;
  write(control: Control, step: Step): Result | Promise<Result>;
  /** Notes its state, and returns what tries to bring that back, in the control or in its replacement. */
  remember(control: Control): Restorer<Control>;
}

interface Restorer<Control> {
  restore(this: void, control: Control): void | Promise<void>;
}
