import { isShown } from '../../page/shown';
import { ancestorsOf, elementsOf } from '../../page/tree';
import type { Kind } from '../field';
import { DRESSED_SELECTS, DRIVEN_PARTS, TYPE_AHEADS } from '../sites/markup';
import { EDITOR } from './text';

export const CONTROL = `input:not([type=hidden]), textarea, select, [role=combobox], [aria-haspopup=listbox], ${EDITOR}`;
const COMBOBOX = `[role=combobox], [aria-haspopup=listbox], [aria-autocomplete=list], [aria-autocomplete=both], ${TYPE_AHEADS}`;
const TEXT_TYPES = new Set(['text', 'email', 'tel', 'url', 'number', 'date', 'month']);
const NO_PART_OF_A_FORM = `nav, search, [role=search], [role=navigation], [role=listbox], ${DRIVEN_PARTS}`;

/** Passwords, buttons, search boxes and what neither can be changed nor holds a text have no kind. */
export function kindOf(control: HTMLElement): Kind | undefined {
  if (control.closest(NO_PART_OF_A_FORM)) return undefined;
  if (control.matches(':disabled, [aria-disabled=true]')) return lockedKind(control);
  if (control instanceof HTMLSelectElement) return 'select';
  if (control instanceof HTMLTextAreaElement) return control.readOnly ? undefined : 'textarea';
  if (control.matches(EDITOR) && !control.matches(COMBOBOX)) return 'editor';
  // A wrapper with the role leaves the work to its input.
  if (!(control instanceof HTMLInputElement)) return wrapsInput(control) ? undefined : 'combobox';
  if (control.type === 'file' || control.type === 'checkbox') return control.type;
  if (control.type === 'radio') return 'question';
  if (control.matches(COMBOBOX) || ancestorsOf(control).some(({ role }) => role === 'combobox')) return 'combobox';
  if (control.readOnly || !TEXT_TYPES.has(control.type)) return lockedKind(control);
  if (control.role === 'spinbutton') return 'spinbutton';
  return takesTags(control) ? 'tags' : 'text';
}

const lockedKind = (control: HTMLElement): Kind | undefined =>
  control instanceof HTMLInputElement && TEXT_TYPES.has(control.type) && control.value ? 'locked' : undefined;

const wrapsInput = (wrapper: Element): boolean =>
  elementsOf(wrapper.shadowRoot ?? wrapper).some((inner) => inner.matches('input') && isShown(inner));

function takesTags({ placeholder, className, parentElement }: HTMLInputElement): boolean {
  const classes = `${className} ${parentElement?.className}`;
  return /(press|hit) (enter|return)/i.test(placeholder) || /\b(tag(s|ify|sinput|-input)|chips?)\b/i.test(classes);
}

/** Widgets hide their own input and draw something in its place. A hidden text box is a trap or a mirror. */
export function isOnShow(control: HTMLElement, kind: Kind): boolean {
  if (kind === 'file' || isShown(control)) return true;
  const around = ancestorsOf(control).slice(0, 3);
  if (control.matches(DRESSED_SELECTS)) return around.slice(0, 1).some(isShown);
  if (['text', 'textarea', 'editor', 'select', 'locked'].includes(kind)) return false;
  if (kind === 'checkbox' || kind === 'question')
    return [...((control as HTMLInputElement).labels ?? []), ...around.slice(0, 1)].some(isShown);
  const isRendered = control.checkVisibility({ visibilityProperty: true }) && control.ariaHidden !== 'true';
  return isRendered && around.slice(0, 2).some(isShown);
}
