import { announce, enter, leave } from '../../page/events';
import { singleSpaced } from '../../resume/text';
import { chooseOption, isPrompt } from '../options';
import { isEdited } from '../scan/registry';
import type { Widget } from './widget';

function choose(control: HTMLSelectElement, chosen: HTMLOptionElement[]): void {
  enter(control);
  control.selectedIndex = -1;
  for (const option of chosen) option.selected = true;
  announce(control, 'input', 'change');
  leave(control);
}

/** The first options that were picked here, which otherwise look like a list that nobody has touched. */
const pickedOptions = new WeakSet<HTMLOptionElement>();

const isAnswer = ({ value, text }: HTMLOptionElement): boolean => value !== '' && !isPrompt(text);

/** The answer that a list shows only because it is the first, as far as the page tells. */
export function presetOf(control: HTMLSelectElement): string | undefined {
  const [shown] = control.selectedOptions;
  return shown && isAnswer(shown) && !select.read(control) ? singleSpaced(shown.text) : undefined;
}

export const select: Widget<HTMLSelectElement> = {
  read(control) {
    const isMeant = (option: HTMLOptionElement): boolean =>
      option.index > 0 || control.multiple || option.defaultSelected || isEdited(control) || pickedOptions.has(option);
    return [...control.selectedOptions]
      .filter((option) => isAnswer(option) && isMeant(option))
      .map(({ text }) => singleSpaced(text))
      .join(', ');
  },

  write(control, { choices }) {
    const options = [...control.options].filter(({ disabled }) => !disabled);
    const texts = options.map(({ text }) => singleSpaced(text));
    const picked = choices
      .flatMap((choice) => chooseOption(texts, choice) ?? [])
      .slice(0, control.multiple ? undefined : 1);
    if (picked.length === 0) return { problem: 'noOption' };
    const chosen = picked.flatMap((text) => options[texts.indexOf(text)] ?? []);
    for (const option of chosen) pickedOptions.add(option);
    choose(control, control.multiple ? [...control.selectedOptions, ...chosen] : chosen);
    return { picked };
  },

  remember({ selectedOptions }) {
    const indexes = [...selectedOptions].map(({ index }) => index);
    return {
      restore(control) {
        for (const option of control.selectedOptions) pickedOptions.delete(option);
        choose(
          control,
          indexes.flatMap((index) => control.options[index] ?? []),
        );
      },
    };
  },
};
