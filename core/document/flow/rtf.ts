import { Budget, MOST_BLOCKS } from '../budget';
import type { Content } from '../document';
import { type Block, pageMargins } from './blocks';
import { toContent } from './layout/content';
import { controlsIn, type Group, groupsIn, parseGroups } from './rich-text/groups';
import { fillOf } from './rich-text/shapes';
import { readStory } from './rich-text/story';
import { Tables } from './rich-text/tables';
import { TWIP } from './units';

export function readRtf(bytes: Uint8Array): Content {
  const document = parseGroups(bytes);
  const [tables, controls, budget] = [new Tables(document), controlsIn(document), new Budget(MOST_BLOCKS)];
  const margin = (name: RegExp): Block[] => {
    const group = findGroup(document, name);
    return group ? readStory(group, tables, budget) : [];
  };
  const parts = {
    header: margin(/^headerr?$/),
    footer: margin(/^footerr?$/),
    firstHeader: margin(/^headerf$/),
    firstFooter: margin(/^footerf$/),
  };
  const length = (word: string): number | undefined => (controls.get(word) ?? 0) * TWIP || undefined;
  const [background] = groupsIn(groupsIn(document, 'background')[0], 'shp');
  return toContent({
    body: readStory(document, tables, budget),
    ...pageMargins(parts, controls.has('titlepg')),
    page: { width: length('paperw'), height: length('paperh'), fill: background && fillOf(background) },
  });
}

/** Some writers wrap each section in a group. */
function findGroup(document: Group, name: RegExp): Group | undefined {
  return groupsIn(document)
    .flatMap((group) => [group, ...groupsIn(group)])
    .find((group) => name.test(group.name ?? ''));
}
