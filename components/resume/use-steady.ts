import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * Keeps what the user is at in the same spot on the screen when the content above it grows or shrinks. The browser's
 * own scroll anchoring holds the first thing in view, which is seldom that.
 */
export function useSteady(): RefObject<HTMLElement | null> {
  const scroller = useRef<HTMLElement>(null);
  // This runs before the render changes the page.
  const anchors = anchorsIn(scroller.current).map((element) => ({ element, top: element.getBoundingClientRect().top }));
  const scrolled = scroller.current?.scrollTop;
  useLayoutEffect(() => {
    const anchor = anchors.find(({ element }) => element.isConnected);
    // Whatever has scrolled since then did so on purpose.
    if (anchor && scroller.current && scroller.current.scrollTop === scrolled)
      scroller.current.scrollTop += anchor.element.getBoundingClientRect().top - anchor.top;
  });
  return scroller;
}

/** From the surest sign of attention to the weakest. At the very top, with no such sign, the top is what stays. */
function anchorsIn(scroller: HTMLElement | null): Element[] {
  if (!scroller) return [];
  const { top, bottom } = scroller.getBoundingClientRect();
  const isInView = (element: Element): boolean => {
    const box = element.getBoundingClientRect();
    return box.bottom > top && box.top < bottom;
  };
  const selectors = ['.editor', '.value:focus', '.detail:focus-within', '.value:hover', '.detail'];
  if (scroller.scrollTop > 0) selectors.push('.value');
  return selectors.flatMap((selector) => [...scroller.querySelectorAll(selector)].find(isInView) ?? []);
}
