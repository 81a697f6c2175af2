import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { Parser } from 'htmlparser2';
import { Budget, checkDepth } from '../budget';
import { damaged } from '../document';

export const MOST_ELEMENTS = 300_000;

export type Attributes = Partial<Record<string, string>>;

/** Names have no prefix, since a writer is free to choose its own. */
export interface XmlElement {
  name: string;
  attributes: Attributes;
  children: (XmlElement | string)[];
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** The root element. Entities that the file declares are never expanded.  */
export function parseXml(bytes: Uint8Array, budget = new Budget(MOST_ELEMENTS)): XmlElement {
  const document: XmlElement = { name: '', attributes: {}, children: [] };
  const open = [document];
  const parser = new Parser(
    {
      onopentagname(name) {
        budget.spend();
        const element: XmlElement = { name: localName(name), attributes: {}, children: [] };
        open.at(-1)?.children.push(element);
        checkDepth(open.push(element));
      },
      onattribute(name, value) {
        const element = open.at(-1);
        if (element) element.attributes[localName(name)] = value;
      },
      ontext: (text) => open.at(-1)?.children.push(text),
      onclosetag: () => open.pop(),
    },
    { xmlMode: true },
  );
  parser.write(legacyHookDecode(bytes));
  const [root] = elements(document);
  if (!root || open.length > 1) throw damaged();
  return root;
}

/** Parses a zipped file's parts, by their path. They share one budget. */
export function xmlParts(parts: Map<string, Uint8Array>, budget = new Budget(MOST_ELEMENTS)) {
  return (path: string): XmlElement | undefined => {
    const part = parts.get(path);
    return part && parseXml(part, budget);
  };
}

export function elements(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (each): each is XmlElement => typeof each !== 'string' && (!name || each.name === name),
  );
}

export function child(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return parent?.children.find((each): each is XmlElement => typeof each !== 'string' && each.name === name);
}

/** The outermost elements with one of these names, at any depth. */
export function descendants(parent: XmlElement | undefined, ...names: string[]): XmlElement[] {
  const found: XmlElement[] = [];
  const visit = (element: XmlElement | string): void => {
    if (typeof element === 'string') return;
    if (names.includes(element.name)) found.push(element);
    else element.children.forEach(visit);
  };
  parent?.children.forEach(visit);
  return found;
}

export const textOf = (element: XmlElement | undefined): string =>
  element?.children.filter((each) => typeof each === 'string').join('') ?? '';
