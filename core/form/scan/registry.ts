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

/** Gives up an id, so that the next row's control does not pass for this one. */
export function retire(id: number): void {
  const entry = entries[id];
  if (entry) ids.delete(entry.element);
  entries[id] = { element: document.createElement('input'), fingerprint: '' };
}

const edited = new WeakSet<HTMLElement>();

/** Tells a person's changes from what a script writes. */
export function onEdit(listener: (control: HTMLElement) => void, signal?: AbortSignal): void {
  const filter = (event: Event): unknown => event.isTrusted && listener(event.composedPath()[0] as HTMLElement);
  addEventListener('input', filter, { capture: true, signal });
}

export const watchEdits = (): void => onEdit((control) => edited.add(control));

export const isEdited = (control: HTMLElement): boolean => edited.has(control);
