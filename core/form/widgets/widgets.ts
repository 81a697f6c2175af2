import type { Kind } from '../field';
import { checkbox } from './checkbox';
import { combobox } from './combobox';
import { editor } from './editor';
import { file } from './file';
import { question } from './question';
import { select } from './select';
import { spinbutton } from './spinbutton';
import { tags } from './tags';
import { text } from './text';
import type { Widget } from './widget';

export const WIDGETS: Record<Kind, Widget> = {
  text,
  textarea: text,
  editor,
  select,
  combobox,
  spinbutton,
  tags,
  checkbox,
  question,
  file,
  locked: { ...text, write: () => ({ problem: 'refused' }) },
};
