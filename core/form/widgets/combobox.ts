import { Changes, rendered } from '../../page/changes';
import { click, enter, leave, pressKey, type } from '../../page/events';
import { singleSpaced } from '../../resume/text';
import type { Choice, Result } from '../field';
import { isPrompt } from '../options';
import { SEARCHES_ON_ENTER } from '../sites/markup';
import { Menu } from './menu';
import { picksOf, readPicks, rememberPicks, textOfPick } from './picks';
import type { Widget } from './widget';

/** A search may wait half a second for more keys before it shows any sign of life. */
const SEARCHING = { quiet: 900, limit: 6000 };
const OPENING = { quiet: 300, limit: 3000 };
const RENDERING = { quiet: 30, limit: 300 };

/** The browser stops the worker that waits for a step after 30 s, so a long list of skills ends sooner. */
const LONGEST_STEP = 15_000;

const isTypable = (control: HTMLElement): control is HTMLInputElement =>
  control instanceof HTMLInputElement && !control.readOnly;

/** Anything whose value is picked from a list that it opens: a button, a filter or a search over the network. */
export const combobox: Widget = {
  read(control) {
    if (control instanceof HTMLInputElement) return readPicks(control) || control.value.trim();
    const shown = singleSpaced(control.innerText);
    return isPrompt(shown) || control.querySelector('[class*=placeholder i]') ? '' : shown;
  },

  async write(control, { choices }) {
    const picked: string[] = [];
    const deadline = performance.now() + LONGEST_STEP;
    for (const choice of choices) {
      const result = await Changes.during((changes) => pick(control, choice, changes));
      if (result.problem && result.problem !== 'noOption' && picked.length === 0) return result;
      picked.push(...(result.picked ?? []));
      // In a list that takes one option, the next pick would replace this one.
      if ((picked.length > 0 && !readPicks(control)) || performance.now() > deadline) break;
    }
    return picked.length > 0 ? { picked } : { problem: 'noOption' };
  },

  remember(original) {
    const [before, picks] = [combobox.read(original), rememberPicks(original)];
    const names = picksOf(original).length > 1 ? picksOf(original).map(textOfPick) : [before];
    return {
      async restore(control) {
        await picks.restore(control);
        // What has given way to another option comes back only by being picked.
        for (const name of names.filter((each) => !combobox.read(control).includes(each))) {
          const choice = { names: [name], queries: name.split(',').slice(0, 1) };
          await Changes.during((changes) => pick(control, choice, changes));
        }
      },
    };
  },
};

async function pick(control: HTMLElement, choice: Choice, changes: Changes): Promise<Result> {
  const menu = new Menu(control);
  const typed = isTypable(control) ? control.value : '';
  await open(control, menu, changes);
  if (isTypable(control) && !menu.find(choice)) await search(control, choice, menu, changes);

  const found = menu.find(choice);
  const problem = found ? 'refused' : changes.seen ? 'noOption' : 'noReaction';
  const isPicked = found !== undefined && (await commit(control, found.option, changes));
  if (!isPicked) {
    if (isTypable(control)) type(control, typed);
    await changes.settle(RENDERING);
    // Escape would close the dialog around a list that is not open, and can clear a pick.
    if (menu.options.length > 0) pressKey(control, 'Escape');
  }
  leave(control);
  await rendered();
  return isPicked ? { picked: [found.text] } : { problem };
}

/** Some widgets ignore a script's click, and the text of the search would then pass for a pick. */
async function commit(control: HTMLElement, option: Element, changes: Changes): Promise<boolean> {
  const before = combobox.read(control);
  const isTaken = (): boolean =>
    !option.checkVisibility({ visibilityProperty: true }) || combobox.read(control) !== before;
  click(option);
  await changes.settle({ ...OPENING, isDone: isTaken });
  await changes.settle(RENDERING);
  return isTaken();
}

async function open(control: HTMLElement, menu: Menu, changes: Changes): Promise<void> {
  const isOpen = (): boolean => menu.options.length > 0;
  enter(control);
  await rendered();
  if (!isTypable(control) && !isOpen()) {
    click(control);
    await changes.settle({ ...OPENING, isDone: isOpen, isBusy: () => control.ariaExpanded === 'true' });
  }
  if (!isOpen()) pressKey(control, 'ArrowDown');
  await changes.settle(RENDERING);
}

async function search(control: HTMLInputElement, choice: Choice, menu: Menu, changes: Changes): Promise<void> {
  for (const query of choice.queries) {
    type(control, query);
    await rendered();
    if (control.matches(SEARCHES_ON_ENTER)) pressKey(control, 'Enter');
    const isBusy = (): boolean => menu.isLoading;
    await changes.settle({ ...SEARCHING, isBusy, isDone: () => !isBusy() && menu.find(choice) !== undefined });
    if (!changes.seen) return;
    // A rival may come with the rest of the list.
    await changes.settle(RENDERING);
    if (menu.find(choice)) return;
  }
}
