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

const edited = new WeakSet<EventTarget>();

/** Tells a person's typing from what a script writes. */
export function watchEdits(): void {
  addEventListener('input', (event) => event.isTrusted && edited.add(event.composedPath()[0] ?? window), true);
}

export const isEdited = (control: HTMLElement): boolean => edited.has(control);
