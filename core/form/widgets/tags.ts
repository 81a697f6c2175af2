import { rendered } from '../../page/changes';
import { enter, leave, pressKey, type } from '../../page/events';
import { readPicks, rememberPicks } from './picks';
import type { Widget } from './widget';

/** A box that turns its text into a tag on Enter. */
export const tags: Widget<HTMLInputElement> = {
  read: (control) => control.value.trim() || readPicks(control),

  async write(control, { choices }) {
    const picked: string[] = [];
    enter(control);
    for (const name of choices.flatMap(({ names }) => names[0] ?? [])) {
      type(control, name);
      await rendered();
      pressKey(control, 'Enter');
      await rendered();
      if (control.value) type(control, '');
      else picked.push(name);
    }
    leave(control);
    return picked.length > 0 ? { picked } : { problem: 'noReaction' };
  },

  remember: rememberPicks,
};
