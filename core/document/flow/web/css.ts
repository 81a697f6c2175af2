import { tokenize, tokenTypes } from 'css-tree/tokenizer';
import { Budget, checkDepth } from '../../budget';
import { toPoints } from '../units';

export interface Declaration {
  property: string;
  value: string;
  important: boolean;
}

export interface Rule {
  selectors: string;
  declarations: Declaration[];
  /** The rule applies on paper, and not on a screen. */
  printOnly: boolean;
}

/** In points: a laptop's window. */
export const SCREEN_WIDTH = 960;
const MOST_STATEMENTS = 500_000;
export const LONGEST_VALUE = 300;
/** The properties that decide whether text can be seen, how it looks and where its lines break. */
const USED =
  /^(?:--|(?:display|visibility|opacity|color|background(?:-color|-image|-clip)?|font(?:-size|-weight|-style|-family)?|(?:margin|padding)(?:-top|-right|-bottom|-left)?|position|left|top|right|inset|(?:max-)?(?:width|height)|overflow(?:-y)?|clip(?:-path)?|transform|text-(?:indent|shadow|fill-color|stroke)|float|flex-direction|white-space|content|animation(?:-name)?|list-style(?:-type)?|mso-hide)$)/;
const { Comment, CDO, CDC, Semicolon, LeftCurlyBracket, RightCurlyBracket } = tokenTypes;

type Medium = 'screen' | 'print' | 'none';

/** The rules of a style sheet, in one pass. Nested rules are left out. */
export function parseRules(css: string): Rule[] {
  const rules: Rule[] = [];
  const open: { medium: Medium; rule?: Rule }[] = [];
  const budget = new Budget(MOST_STATEMENTS);
  let text = '';
  tokenize(css, (type, start, end) => {
    if (type === Comment || type === CDO || type === CDC) return;
    if (type !== Semicolon && type !== LeftCurlyBracket && type !== RightCurlyBracket) {
      text += css.slice(start, end);
      return;
    }
    budget.spend();
    checkDepth(open.length);
    const { medium = 'screen', rule: parent } = open.at(-1) ?? {};
    const statement = text.trim();
    text = '';
    if (type !== LeftCurlyBracket) {
      parent?.declarations.push(...parseDeclaration(statement));
      if (type === RightCurlyBracket) open.pop();
    } else if (parent || medium === 'none') open.push({ medium: 'none' });
    else if (statement.startsWith('@')) {
      const inner = mediumOf(statement.slice(0, LONGEST_VALUE).toLowerCase());
      open.push({ medium: inner === 'screen' ? medium : inner });
    } else {
      const rule = { selectors: statement, declarations: [], printOnly: medium === 'print' };
      rules.push(rule);
      open.push({ medium, rule });
    }
  });
  return rules.filter((rule) => rule.declarations.length > 0);
}

/** The declarations of a `style` attribute. */
export const parseInline = (css: string): Declaration[] => parseRules(`*{${css}}`)[0]?.declarations ?? [];

function parseDeclaration(statement: string): Declaration[] {
  const colon = statement.indexOf(':');
  const property = statement.slice(0, Math.max(colon, 0)).trim().toLowerCase().replace('-webkit-', '');
  if (!USED.test(property)) return [];
  const [written = '', priority] = statement.slice(colon + 1, colon + LONGEST_VALUE).split(/!\s*(important)/i);
  const value = property === 'content' ? written.trim() : written.trim().toLowerCase();
  return longhands(property, value).map(([name, part]) => ({ property: name, value: part, important: !!priority }));
}

function longhands(property: string, value: string): [string, string][] {
  if (property === 'margin' || property === 'padding') {
    const [top = '', right = top, bottom = top, left = right] = value.split(/\s+/);
    return Object.entries({ top, right, bottom, left }).map(([side, length]) => [`${property}-${side}`, length]);
  }
  if (property === 'background')
    return [
      ['background-color', value],
      ['background-image', value],
    ];
  if (property === 'list-style') return [['list-style-type', value]];
  if (property !== 'font') return [[property, value]];
  const [, before = '', size, family = ''] =
    /^(.*?)(?<![\w.-])([\d.]+(?:[a-z]+|%)|0)(?:\s*\/\s*\S+)?\s+(.*)/s.exec(value) ?? [];
  const weight = /bold|\d00/.exec(before)?.[0] ?? 'normal';
  const style = before.includes('italic') ? 'italic' : 'normal';
  return size
    ? [
        ['font-size', size],
        ['font-weight', weight],
        ['font-style', style],
        ['font-family', family],
      ]
    : [];
}

function mediumOf(atRule: string): Medium {
  if (/^@(?:layer|supports(?!\s+not))/.test(atRule)) return 'screen';
  if (!atRule.startsWith('@media')) return 'none';
  const queries = atRule.split(',');
  return queries.some(fitsScreen) ? 'screen' : /(?<!not )print/.test(atRule) ? 'print' : 'none';
}

function fitsScreen(query: string): boolean {
  if (/(?<!not )print|speech|portrait|dark|forced-colors|not (?:all|screen)/.test(query)) return false;
  return [...query.matchAll(/(min-|max-)?(?:device-)?width\s*(:|[<>])=?\s*([\d.]+)(r?em)?/g)].every(
    ([, bound, sign, number, em]) => {
      const width = toPoints(number, em ? 12 : 0.75) ?? 0;
      return bound === 'max-' || sign === '<' ? SCREEN_WIDTH <= width : SCREEN_WIDTH >= width;
    },
  );
}
