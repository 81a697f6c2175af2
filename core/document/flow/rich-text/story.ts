import type { Budget } from '../../budget';
import type { Block, Fill, Shape, Span } from '../blocks';
import { hyperlinkTarget } from '../fields';
import { Story } from '../story';
import { formatOf, lookOf, PLAIN, shade, tableDepth, withControl } from './formatting';
import { type Control, type Group, groupsIn, isGroup, plainText, unescape } from './groups';
import { readShapes } from './shapes';
import type { Tables } from './tables';

const CHARACTERS = new Map(
  Object.entries({
    tab: '\t',
    line: '\n',
    emdash: '—',
    endash: '–',
    bullet: '•',
    lquote: '‘',
    rquote: '’',
    ldblquote: '“',
    rdblquote: '”',
    emspace: ' ',
    enspace: ' ',
    chpgn: '1',
    pmartabql: '\t',
    pmartabqc: '\t',
    pmartabqr: '\t',
    '~': ' ',
    _: '-',
  }),
);
const PARAGRAPH_ENDS = new Set(['par', '\n', '\r', 'sect', 'page', 'column']);
/** Groups that hold none of the story's text, although they are not marked as optional. */
const LEFT_OUT =
  /^(?:(?:font|color|file|rev)tbl|list(?:override)?table|stylesheet|info|(?:header|footer)[lrf]?|footnote|annotation|fldinst|listtext|nonesttables|nonshppict|NeXTGraphic|objdata|xe|tc)$/;
const WANTED = new Set(['nesttableprops', 'shppict', 'do']);

/** The blocks of the body, a header, a footer or a text box. */
export function readStory(group: Group, tables: Tables, budget: Budget): Block[] {
  return new StoryReader(tables, budget).read(group);
}

class StoryReader {
  readonly #tables: Tables;
  readonly #budget: Budget;
  readonly #story: Story;
  #state = PLAIN;
  #spans: Span[] = [];
  #shapes: Shape[] = [];
  #hasBullet = false;
  #standInsLeft = 0;
  #cellFills: (Fill | undefined)[] = [];
  #cell: Partial<Record<string, number>> = {};

  constructor(tables: Tables, budget: Budget) {
    this.#tables = tables;
    this.#budget = budget;
    this.#story = new Story(budget);
  }

  read(group: Group): Block[] {
    this.#items(group);
    if (this.#spans.length + this.#shapes.length > 0) this.#endParagraph(0);
    return this.#story.finish();
  }

  #items(group: Group): void {
    for (const item of group.items) {
      if (typeof item === 'string') this.#text(unescape(item));
      else if (isGroup(item)) this.#group(item);
      else this.#control(item);
    }
  }

  #group(group: Group): void {
    const { name = '', optional } = group;
    const [outer, outerFills] = [this.#state, this.#cellFills];
    const readBox = (text: Group): Block[] => readStory(text, this.#tables, this.#budget);
    if (name === 'field')
      this.#state = {
        ...outer,
        link: hyperlinkTarget(this.#tables.decode(plainText(groupsIn(group, 'fldinst')[0]))) ?? outer.link,
      };
    if (name === 'shp' || name === 'shpgrp') for (const shape of readShapes(group, readBox)) this.#shapes.push(shape);
    else if (name === 'pict') this.#add('');
    else if (name === 'pntext') this.#hasBullet = true;
    else if (optional ? WANTED.has(name) : !LEFT_OUT.test(name)) this.#items(group);
    if (name === 'nesttableprops') this.#cellFills = outerFills;
    this.#state = outer;
    this.#standInsLeft = 0;
  }

  #text(bytes: string): void {
    const text = this.#tables.decode(bytes.slice(this.#standInsLeft), this.#state.character.f);
    this.#standInsLeft = Math.max(this.#standInsLeft - bytes.length, 0);
    if (text) this.#add(text);
  }

  #control({ word, value }: Control): void {
    const depth = tableDepth(this.#state);
    const character = word === 'u' ? String.fromCharCode(value ?? 0).replace('\u2028', '\n') : CHARACTERS.get(word);
    this.#standInsLeft = word === 'u' ? Math.max(this.#state.standIns, 0) : 0;
    if (character) this.#add(character);
    else if (PARAGRAPH_ENDS.has(word)) this.#endParagraph(depth);
    else if (word === 'cell') this.#endCell(1);
    else if (word === 'nestcell') this.#endCell(Math.max(depth, 2));
    else if (word === 'row') this.#story.endRow(1, this.#cellFills);
    else if (word === 'nestrow') this.#story.endRow(Math.max(depth, 2), this.#cellFills);
    else if (word === 'trowd') this.#cellFills = [];
    else if (word === 'clcbpat' || word === 'clshdng') this.#cell[word] = value;
    else if (word === 'cellx') {
      this.#cellFills.push(shade(this.#tables, this.#cell.clcbpat, this.#cell.clshdng));
      this.#cell = {};
    } else this.#state = withControl(this.#state, word, value);
  }

  #add(text: string): void {
    if (this.#state.character.deleted) return;
    this.#spans.push({ ...lookOf(this.#state, this.#tables), link: this.#state.link, text });
  }

  #endParagraph(depth: number): void {
    const format = formatOf(this.#state, this.#tables);
    const listItem = format.listItem || this.#hasBullet;
    this.#story.add({ ...format, listItem, spans: this.#spans, shapes: this.#shapes }, depth);
    [this.#spans, this.#shapes, this.#hasBullet] = [[], [], false];
  }

  #endCell(depth: number): void {
    this.#endParagraph(depth);
    this.#story.endCell(depth);
  }
}
