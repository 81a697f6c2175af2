import { isShown } from '../page/shown';

export type Root = Document | ShadowRoot;

/** A page, with its open shadow roots and the visible frames of its own origin. */
export function rootsOf(root: Root): Root[] {
  const inner = [...root.querySelectorAll('*')].flatMap((element) => {
    const frame = (element as HTMLIFrameElement).contentDocument;
    return element.shadowRoot ?? (frame && /html|plain/.test(frame.contentType) && isShown(element) ? frame : []);
  });
  return [root, ...inner.flatMap(rootsOf)];
}

export function allIn<T extends Element>(roots: Root[], selector: string): T[] {
  return roots.flatMap((root) => [...root.querySelectorAll<T>(selector)]);
}
