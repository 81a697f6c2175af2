import { childrenOf } from '../../page/tree';
import { singleSpaced } from '../../resume/text';
import { PICKS } from '../sites/markup';

export const EDITOR = '[contenteditable]:not([contenteditable=false], body)';

const LONGEST = 300;
const NOT_PROSE =
  'script, style, svg, select, textarea, button, nav, [role=listbox], [role=combobox], [role=alert], [aria-live], ' +
  `[aria-hidden=true], [class*=__placeholder], [class$=-placeholder], [role=toolbar], [class*=toolbar], ${EDITOR}, ${PICKS}`;

/** The words that a person reads in a node, a line for each block. The node itself may be hidden, as labels often are. */
export function textOf(root: Node, { stop, longest = LONGEST }: { stop?: Element; longest?: number } = {}): string {
  let text = '';
  let isStopped = false;
  const visit = (node: Node): void => {
    isStopped ||= text.length > longest || (node === stop && /\p{L}/u.test(text));
    if (isStopped) return;
    if (node instanceof Text) text += node.data.replace(/\s+/g, ' ');
    if (!(node instanceof Element) || (node !== root && !isProse(node))) return;
    const gap = /^(?:inline|contents)/.test(getComputedStyle(node).display) ? ' ' : '\n';
    text = text.replace(/ +$/, '') + gap;
    childrenOf(node).forEach(visit);
    text += gap;
  };
  visit(root);
  return text.split('\n').map(singleSpaced).filter(Boolean).join('\n').slice(0, longest);
}

export const isProse = (element: Element): boolean =>
  !element.matches(NOT_PROSE) && getComputedStyle(element).display !== 'none';
