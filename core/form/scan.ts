import { isShown } from '../page/shown';
import { singleSpaced } from '../resume/text';
import type { Field } from './field';

export type TextControl = HTMLInputElement | HTMLTextAreaElement;

const TEXT_TYPES = new Set(['text', 'email', 'tel', 'url', 'textarea']);
/** Text typed into these is lost unless an option is picked. */
const WIDGET = '[role=combobox], [role=searchbox], [aria-autocomplete], [aria-haspopup]';
const HEADING = 'h2, h3, h4, legend, [role=heading]';

/** The ordinary inputs that a person could type into, in page order and through open shadow roots. */
export function scan(): { control: TextControl; field: Field }[] {
  const found: { control: TextControl; field: Field }[] = [];
  let section = '';
  for (const element of elementsOf(document)) {
    if (element.matches(HEADING)) section = textOf(element);
    if (!isOrdinaryInput(element)) continue;
    const { type, value } = element;
    const autocomplete = element.getAttribute('autocomplete') ?? '';
    const name = element.name || element.id;
    found.push({ control: element, field: { type, autocomplete, label: labelOf(element), name, section, value } });
  }
  return found;
}

function* elementsOf(root: ParentNode): Generator<Element> {
  for (const element of root.querySelectorAll('*')) {
    yield element;
    if (element.shadowRoot) yield* elementsOf(element.shadowRoot);
  }
}

function isOrdinaryInput(element: Element): element is TextControl {
  if (!(element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement)) return false;
  return TEXT_TYPES.has(element.type) && element.matches(':read-write') && !element.matches(WIDGET) && isShown(element);
}

function labelOf(control: TextControl): string {
  const root = control.getRootNode() as Document | ShadowRoot;
  const named = (control.getAttribute('aria-labelledby') ?? '').split(' ').map((id) => textOf(root.getElementById(id)));
  return named.join(' ').trim() || textOf(control.labels?.[0]) || control.ariaLabel || control.placeholder;
}

const textOf = (element?: Element | null): string => singleSpaced(element?.textContent ?? '').slice(0, 200);
