import { elementsOf } from './tree';

const EVERYTHING = { subtree: true, childList: true, attributes: true, characterData: true };

/** Follows the page's changes from the moment it is made, so that a wait ends when the page has answered. */
export class Changes {
  /** Whether the page has changed at all. One without scripts never does. */
  seen = false;
  private wake?: () => void;
  private readonly observer = new MutationObserver(() => {
    this.seen = true;
    this.wake?.();
  });

  /** Runs some work with the page watched. */
  static async during<T>(work: (changes: Changes) => Promise<T>): Promise<T> {
    const changes = new Changes();
    const roots = [document, ...elementsOf(document).flatMap(({ shadowRoot }) => shadowRoot ?? [])];
    for (const root of roots) changes.observer.observe(root, EVERYTHING);
    return work(changes).finally(() => changes.observer.disconnect());
  }

  /** Whether the page changes within a time. */
  next(milliseconds: number): Promise<boolean> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, milliseconds, false);
      this.wake = () => {
        clearTimeout(timer);
        resolve(true);
      };
    });
  }

  /** Waits until `isDone`, or until the page has been still for `quiet` ms and is not busy, or for `limit` ms. */
  async settle({ quiet, limit, isDone, isBusy }: Patience): Promise<void> {
    const deadline = performance.now() + limit;
    while (!isDone?.() && performance.now() < deadline) {
      if (!(await this.next(quiet)) && !isBusy?.()) return;
    }
  }
}

interface Patience {
  quiet: number;
  limit: number;
  isDone?: () => boolean;
  isBusy?: () => boolean;
}

/** Lets the page render what it was just told. */
export const rendered = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
