/** What a person does to a control, as the events that frameworks listen for. */

const BUBBLING = { bubbles: true, cancelable: true, composed: true };
const KEY_CODES = { Backspace: 8, Enter: 13, Escape: 27, ArrowUp: 38, ArrowDown: 40, Unidentified: 229 };

export function announce(element: Element, ...types: string[]): void {
  for (const type of types) element.dispatchEvent(new Event(type, BUBBLING));
}

/** While the popup is open the page has no focus, and `focus()` alone sends no event. */
export function enter(element: HTMLElement): void {
  element.focus({ preventScroll: true });
  if (document.hasFocus()) return;
  element.dispatchEvent(new FocusEvent('focus'));
  element.dispatchEvent(new FocusEvent('focusin', BUBBLING));
}

export function leave(element: HTMLElement): void {
  const blursItself = document.hasFocus() && element.matches(':focus');
  element.blur();
  if (blursItself) return;
  element.dispatchEvent(new FocusEvent('blur'));
  element.dispatchEvent(new FocusEvent('focusout', BUBBLING));
}

/** Some searches start on a key, and others on `input`. */
export function type(element: HTMLInputElement | HTMLTextAreaElement, text: string): void {
  sendKey(element, 'keydown', 'Unidentified');
  element.value = text;
  element.dispatchEvent(new InputEvent('input', { ...BUBBLING, inputType: 'insertReplacementText', data: text }));
  sendKey(element, 'keyup', 'Unidentified');
}

export function pressKey(element: Element, key: keyof typeof KEY_CODES): void {
  withoutSubmitting(element, () => {
    sendKey(element, 'keydown', key);
    sendKey(element, 'keyup', key);
  });
}

export function click(element: Element): void {
  withoutSubmitting(element, () => {
    for (const name of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'])
      element.dispatchEvent(new PointerEvent(name, { ...BUBBLING, pointerType: 'mouse', isPrimary: true }));
  });
}

function sendKey(element: Element, name: string, key: keyof typeof KEY_CODES): void {
  element.dispatchEvent(new KeyboardEvent(name, { ...BUBBLING, key, code: key, keyCode: KEY_CODES[key] }));
}

/** A button with no type submits its form, and so may a page's handler for Enter. */
function withoutSubmitting(element: Element, act: () => void): void {
  const guard = new AbortController();
  const block = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  // The event does not leave a shadow root.
  for (const target of [window, element.getRootNode()])
    target.addEventListener('submit', block, { capture: true, signal: guard.signal });
  act();
  guard.abort();
}
