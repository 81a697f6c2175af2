import { isShown } from '../../page/shown';
import { ancestorsOf, elementsOf } from '../../page/tree';
import { singleSpaced } from '../../resume/text';
import type { Adder, Field, Kind, Scan } from '../field';
import { isPrompt } from '../options';
import { presetOf } from '../widgets/select';
import { WIDGETS } from '../widgets/widgets';
import { CONTROL, isOnShow, kindOf } from './controls';
import { isEdited, register, registered } from './registry';
import { Surroundings } from './surroundings';
import { textOf } from './text';

interface Found {
  control: HTMLElement;
  kind: Kind;
}

const NAMING = ['name', 'id', 'formcontrolname', 'data-automation-id', 'data-fieldname', 'data-ui', 'data-testid'];
const ADDS = /^\W*(add|ajouter|a[nñ]adir|agregar)\b|hinzufügen|^\+$/i;
const NO_FORM = /captcha|challenge|youtube|vimeo|\bmaps?\b|consent|cookie|chat|doubleclick|viewer|\.(pdf|docx?)\b/i;

/** Which record the page shows. A jump to an anchor, which an "Add" link may make, does not change it. */
export const address = (): string => location.href.replace(/#[a-z_-]*$/i, '');

/** Describes the form that a person sees in this frame. */
export function scan(): Scan {
  const isHidden = frameElement !== null && !isShown(frameElement);
  const elements = isHidden ? [] : elementsOf(document).filter((element) => element instanceof HTMLElement);
  const controls = inFront(
    elements.flatMap((control) => {
      const kind = control.matches(CONTROL) && kindOf(control);
      return kind && isOnShow(control, kind) ? [{ control, kind }] : [];
    }),
  );
  // An upload in a closed menu belongs to the form around it, and makes no form on its own.
  const isTuckedAway = ({ control, kind }: Found): boolean =>
    kind === 'file' && control.parentElement?.checkVisibility() === false;
  const found =
    controls.filter(({ kind }) => kind === 'text').length > 1
      ? controls
      : controls.filter((each) => !isTuckedAway(each));
  const around = new Surroundings(found.map(({ control }) => control));
  const forms = elements.filter(({ localName }) => localName === 'form');
  const fields = new Map(asQuestions(found).map((each) => [each.control, describe(each, around, forms)]));
  const adders: Adder[] = [];
  let after: number | undefined;
  for (const element of elements) {
    after = fields.get(element)?.id ?? after;
    const adder = describeAdder(element, around);
    if (adder) adders.push({ ...adder, after });
  }
  return {
    url: address(),
    origin,
    fields: [...fields.values()],
    adders,
    frames: elements.filter(mayHoldForm).map(({ src }) => (/^https?:/.test(src) && URL.parse(src)?.origin) || origin),
  };
}

/** A field's control as it is now. A scan hands the id on to a control's replacement. */
export function controlOf(id: number): HTMLElement | undefined {
  if (!registered(id)) scan();
  return registered(id);
}

/** A dialog with something to type in covers the page behind it. */
function inFront(found: Found[]): Found[] {
  const inDialog = found.filter(({ control }) =>
    ancestorsOf(control).some((each) => each.matches(':modal, [aria-modal=true]')),
  );
  return inDialog.some(({ kind }) => kind === 'text') ? inDialog : found;
}

/** Radio buttons or tick boxes that share a name are one question. */
function asQuestions(found: Found[]): Found[] {
  const groupOf = ({ control, kind }: Found): string =>
    kind === 'checkbox' || kind === 'question' ? (control as HTMLInputElement).name : '';
  return found.flatMap((each, index) => {
    const sharesName = (other?: Found): boolean => Boolean(other && groupOf(each) && groupOf(other) === groupOf(each));
    if (sharesName(found[index - 1])) return [];
    return sharesName(found[index + 1]) ? { ...each, kind: 'question' } : each;
  });
}

function describe({ control, kind }: Found, around: Surroundings, forms: Element[]): Field {
  const attribute = (name: string): string => control.getAttribute(name) ?? '';
  const options = control instanceof HTMLSelectElement ? [...control.options] : [];
  const prompt = options[0] && (isPrompt(options[0].text) || !options[0].value) ? options.shift()?.text : '';
  const captions = around.captionsOf(control);
  const nearby = around.nearbyOf(control);
  const label = kind === 'question' ? nearby || (captions[0] ?? '') : around.labelOf(control);
  const form = ancestorsOf(control).find(({ localName }) => localName === 'form');
  return {
    id: register(control, label),
    kind,
    type: attribute('type').toLowerCase(),
    label,
    nearby,
    hint: prompt || attribute('placeholder') || attribute('aria-placeholder') || attribute('data-placeholder'),
    names: namesOf(control),
    autocomplete: attribute('autocomplete').toLowerCase(),
    captions,
    form: form ? forms.indexOf(form) : -1,
    value: WIDGETS[kind].read(control),
    preset: control instanceof HTMLSelectElement ? presetOf(control) : undefined,
    isEdited: isEdited(control),
    isRequired: control.matches(':required, [aria-required=true]') || /[*✱]/.test(label || nearby),
    options: options.filter(({ disabled }) => !disabled).map(({ text }) => singleSpaced(text)),
    maxLength: Number.parseInt(attribute('maxlength')) || undefined,
    pattern: attribute('pattern'),
    accept: attribute('accept'),
  };
}

const namesOf = (element: Element): string[] => NAMING.flatMap((name) => element.getAttribute(name) || []);

function describeAdder(element: HTMLElement, around: Surroundings): Adder | undefined {
  if (!element.matches('button, [role=button], [type=button], a:not([href]), a[href^="#"], a[href=""]'))
    return undefined;
  if (element.matches(':disabled, [type=submit]')) return undefined;
  const label = element.ariaLabel ?? (textOf(element) || element.getAttribute('value') || '');
  if (!ADDS.test(label) || !isShown(element) || submitsItsForm(element)) return undefined;
  const captions = around.captionsOf(element);
  const list = ancestorsOf(element)
    .slice(0, 4)
    .find((each) => textOf(each).includes(captions[0] ?? ''));
  const listed = list && !list.matches('body, form') ? textOf(list, { longest: 5000 }) : '';
  return { id: register(element, label), label, names: namesOf(element), captions, listed };
}

/** The only button that can submit a form does so, even if it says "Add". */
function submitsItsForm(button: HTMLElement): boolean {
  if (!(button instanceof HTMLButtonElement) || button.type !== 'submit' || !button.form) return false;
  const submitters = [...button.form.querySelectorAll<HTMLButtonElement>('button, input')].filter(
    ({ type }) => type === 'submit',
  );
  return submitters.every((each) => each === button);
}

function mayHoldForm(element: HTMLElement): element is HTMLIFrameElement {
  if (!(element instanceof HTMLIFrameElement) || NO_FORM.test(`${element.src} ${element.title}`)) return false;
  return element.offsetWidth >= 280 && element.offsetHeight >= 140 && isShown(element);
}
