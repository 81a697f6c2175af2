/** The page as it is rendered: through open shadow roots and their slots. */

export function elementsOf(root: ParentNode, found: Element[] = []): Element[] {
  for (const element of root.querySelectorAll('*')) {
    found.push(element);
    if (element.shadowRoot) elementsOf(element.shadowRoot, found);
  }
  return found;
}

export function parentOf({ assignedSlot, parentElement, parentNode }: Element): Element | null {
  return assignedSlot ?? parentElement ?? (parentNode instanceof ShadowRoot ? parentNode.host : null);
}

/** The nearest first. */
export function ancestorsOf(element: Element): Element[] {
  const ancestors = [];
  for (let each = parentOf(element); each; each = parentOf(each)) ancestors.push(each);
  return ancestors;
}

export function childrenOf(element: Element): Node[] {
  if (element instanceof HTMLSlotElement) return element.assignedNodes({ flatten: true });
  return [...(element.shadowRoot ?? element).childNodes];
}

/** The elements that an attribute such as `aria-labelledby` names. */
export function referredBy(element: Element, attribute: string): Element[] {
  const root = element.getRootNode() as Document | ShadowRoot;
  return (element.getAttribute(attribute)?.split(/\s+/) ?? []).flatMap((id) => root.getElementById?.(id) ?? []);
}
