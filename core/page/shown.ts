/** Whether a person can see an element. Pages keep hidden viewers of other records, and hidden inputs that catch robots. */
export function isShown(element: Element): boolean {
  const { width, height, right, bottom } = element.getBoundingClientRect();
  const isOffPage = right + scrollX <= 0 || (bottom + scrollY <= 0 && !isScrolledAway(element));
  const isPainted = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  return Math.min(width, height) >= 8 && !isOffPage && isPainted && !element.closest('[aria-hidden=true]');
}

function isScrolledAway(element: Element | null): boolean {
  return element !== null && (element.scrollTop > 0 || isScrolledAway(element.parentElement));
}
