import { type Element, isTag, isText, type ParentNode } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import type { Cascade } from './cascade';
import { defaultStyle } from './defaults';
import { ComputedStyle } from './style';
import { generatedText } from './values';

/** An element with its style, or the content that a style sheet puts before or after one. */
export interface StyledBox {
  tag: string;
  style: ComputedStyle;
  link?: string;
  children: (StyledBox | string)[];
}

/** What is not shown as text of the page. */
const LEFT_OUT = new Set(
  'title script style template noscript svg iframe object select datalist xml del rt'.split(' '),
);
const SCREEN_READER_CLASS = /\b(?:sr-only|visually-?hidden|screen-?reader|skip-(?:link|nav|to))/i;
const MOST_LABEL_WORDS = 5;
/** A label stands inside a line or is a heading. A paragraph or a list item is content. */
const CONTENT_ELEMENT = /^(?:p|li|div|td|dd)$/;
/** In points. Anything smaller is a rule, a dot or an icon. */
const SMALLEST_BACKDROP = 30;

export function styleChildren(parent: ParentNode, around: ComputedStyle, cascade: Cascade): StyledBox['children'] {
  return parent.children.flatMap((node): StyledBox['children'] => {
    if (isText(node)) return [node.data];
    return isTag(node) && !LEFT_OUT.has(node.name) ? styleElement(node, around, cascade) : [];
  });
}

function styleElement(element: Element, around: ComputedStyle, cascade: Cascade): StyledBox[] {
  const { self, before, after, print } = cascade.of(element);
  const style = new ComputedStyle(self, around, defaultStyle(element), element.name === 'html');
  // Neither what is there for paper nor a label for screen readers is an attempt to hide something.
  const isForPaper = style.get('display') === 'none' && (print.display ?? 'none') !== 'none';
  if (isForPaper || isHelperLabel(element, style, around)) return [];

  const [first, last] = [before, after].map((declared): StyledBox[] => {
    if (!declared.content) return [];
    const generated = new ComputedStyle(declared, style);
    return generated.look.hidden
      ? []
      : [{ tag: '', style: generated, children: [generatedText(generated.get('content'))] }];
  });
  const children = [...(first ?? []), ...styleChildren(element, style, cascade), ...(last ?? [])];
  const box = {
    tag: element.name,
    style,
    link: element.name === 'a' ? element.attribs.href?.trim() : undefined,
    children,
  };
  if (hasBackdrop(box)) setOnBackdrop(box);
  return [box];
}

function isHelperLabel(element: Element, style: ComputedStyle, around: ComputedStyle): boolean {
  if (!style.look.hidden || around.look.hidden || CONTENT_ELEMENT.test(element.name)) return false;
  const isClipped = style.isPositioned && !!(style.get('clip') ?? style.get('clip-path'));
  if (!isClipped && !SCREEN_READER_CLASS.test(element.attribs.class ?? '')) return false;
  return (
    DomUtils.textContent(element)
      .trim()
      .split(/\s+/, MOST_LABEL_WORDS + 1).length <= MOST_LABEL_WORDS
  );
}

/** A coloured box that is taken out of the flow, or a picture that is layered with something. */
function hasBackdrop({ style: around, children }: StyledBox): boolean {
  const boxes = children.filter((each) => typeof each !== 'string');
  const isLayered = boxes.some(({ style }) => style.isPositioned);
  return (
    isLayered &&
    boxes.some(({ tag, style }) => {
      const isLarge = ['width', 'height'].every((side) => (style.length(side) ?? Infinity) >= SMALLEST_BACKDROP);
      return isLarge && !style.look.hidden && (tag === 'img' || (style.isPositioned && style.ground !== around.ground));
    })
  );
}

/** Whatever has no background of its own may now lie on the backdrop. */
function setOnBackdrop({ style, children }: StyledBox, ground = style.ground): void {
  if (style.ground !== ground || ground === 'varied') return;
  style.ground = 'varied';
  for (const each of children) if (typeof each !== 'string') setOnBackdrop(each, ground);
}
