/** Gives each control an id that its replacement inherits, since pages render controls anew at any time. */

const entries: { element: HTMLElement; fingerprint: string }[] = [];
const ids = new WeakMap<HTMLElement, number>();

export function register(element: HTMLElement, label: string): number {
  const fingerprint = [element.localName, element.getAttribute('name') ?? element.id, label].join();
  let id =
    ids.get(element) ?? entries.findIndex((each) => !each.element.isConnected && each.fingerprint === fingerprint);
  if (id < 0) id = entries.length;
  entries[id] = { element, fingerprint };
  ids.set(element, id);
  return id;
}

export function registered(id: number): HTMLElement | undefined {
  const element = entries[id]?.element;
  return element?.isConnected ? element : undefined;
}

const edits = new WeakMap<EventTarget, string>();

/** Tells a person's typing from what a script writes. */
export function watchEdits(): void {
  const note = (event: Event): void => {
    const control = event.composedPath()[0] as HTMLInputElement;
    if (event.isTrusted) edits.set(control, String(control.value).trim());
  };
  addEventListener('input', note, true);
}

export const typedInto = (control: HTMLElement): string | undefined => edits.get(control);
