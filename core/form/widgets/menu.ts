import { elementsOf, referredBy } from '../../page/tree';
import { singleSpaced } from '../../resume/text';
import type { Choice } from '../field';
import { chooseOption } from '../options';
import { textOf } from '../scan/text';
import { OPTIONS, PICKS } from '../sites/markup';
import { boxOf } from './picks';

const OPTION = `[role=option], ${OPTIONS}`;
const LOADING = '[aria-busy=true], [role=progressbar], [class*=loading i], [class*=spinner i]';

const isRendered = (element: Element): boolean => element.checkVisibility({ visibilityProperty: true });
const optionsIn = (root: ParentNode): Element[] =>
  elementsOf(root).filter(
    (element) => element.matches(OPTION) && !element.querySelector(OPTION) && isRendered(element),
  );

/** The list that a combobox opens. It is made while the list is closed. */
export class Menu {
  /** Other widgets' options, which some pages never hide. */
  private readonly strangers = new Set(optionsIn(document));

  constructor(private readonly control: HTMLElement) {}

  /** The list that the control names, or else the options that have appeared. */
  get options(): Element[] {
    const owner = this.control.closest('[aria-controls], [aria-owns]') ?? this.control;
    const lists = ['aria-controls', 'aria-owns'].flatMap((attribute) => referredBy(owner, attribute));
    const options =
      lists.length > 0 ? lists.flatMap(optionsIn) : optionsIn(document).filter((each) => !this.strangers.has(each));
    return options.filter((option) => option.ariaDisabled !== 'true' && !option.closest(PICKS));
  }

  get isLoading(): boolean {
    return [...boxOf(this.control).querySelectorAll(LOADING)].some(isRendered);
  }

  find(choice: Choice): { option: Element; text: string } | undefined {
    const { options } = this;
    // `innerText` keeps a word whole when the letters that were typed are set in bold.
    const texts = options.map((option) => singleSpaced((option as HTMLElement).innerText) || textOf(option));
    const text = chooseOption(texts, choice);
    const option = text && options[texts.indexOf(text)];
    return option ? { option, text } : undefined;
  }
}
