import { ancestorsOf } from './tree';

const SMALLEST = 8;
const FAINTEST = 0.1;

/** Whether a person can see an element. Pages keep hidden viewers of other records, and hidden inputs that catch robots. */
export function isShown(element: Element): boolean {
  if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) || isTiny(element)) return false;
  const line = [element, ...ancestorsOf(element)];
  return !isOffPage(element, line) && !line.some(conceals);
}

function isTiny(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return Math.min(width, height) < SMALLEST;
}

function isOffPage(element: Element, line: Element[]): boolean {
  const { left, right, bottom } = element.getBoundingClientRect();
  const scrolled = (axis: 'scrollLeft' | 'scrollTop'): number => line.reduce((sum, each) => sum + each[axis], 0);
  if (right <= 0 && right + scrolled('scrollLeft') <= 0) return true;
  if (bottom <= 0 && bottom + scrolled('scrollTop') <= 0) return true;
  return left > 3 * Math.max(innerWidth, screen.width);
}

function conceals(element: Element): boolean {
  if (element.ariaHidden === 'true' || element.hasAttribute('inert')) return true;
  const { opacity, clip, clipPath, overflow, display } = getComputedStyle(element);
  const isClipped = /^rect\(([01]px,? ?){4}\)/.test(clip) || /^(inset\((50|100)%|circle\(0)/.test(clipPath);
  // The overflow of the body and the root belongs to the viewport.
  const crops = overflow !== 'visible' && display !== 'contents' && !element.matches('body, html');
  return Number(opacity) < FAINTEST || isClipped || (crops && isTiny(element));
}
