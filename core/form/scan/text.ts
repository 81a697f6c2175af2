import { childrenOf } from '../../page/tree';
import { singleSpaced } from '../../resume/text';

const LONGEST = 300;
const NOT_PROSE =
  'script, style, svg, select, textarea, button, nav, [role=listbox], [role=combobox], [role=alert], [aria-live]';

/** The words that a person reads in a node, up to `stop`. The node itself may be hidden, as labels often are. */
export function textOf(root: Node, stop?: Element): string {
  let text = '';
  let isStopped = false;
  const visit = (node: Node): void => {
    isStopped ||= text.length > LONGEST || (node === stop && /\p{L}/u.test(text));
    if (isStopped) return;
    if (node instanceof Text) text += node.data.replace(/\s+/g, ' ');
    if (!(node instanceof Element) || (node !== root && !isProse(node))) return;
    if (!text.endsWith(' ')) text += ' ';
    childrenOf(node).forEach(visit);
    if (!text.endsWith(' ')) text += ' ';
  };
  visit(root);
  return singleSpaced(text).slice(0, LONGEST);
}

export const isProse = (element: Element): boolean =>
  !element.matches(NOT_PROSE) && getComputedStyle(element).display !== 'none';
