import type { Content } from '../document';
import { type Block, pageMargins, type Shape } from './blocks';
import { toContent } from './layout/content';
import { TWIP } from './units';
import { Drawings, placementOf } from './word97/drawings';
import { rangesIn, slice, WordFile } from './word97/file';
import { numberIn, type Properties, readProperties, SPRM } from './word97/properties';
import { StoryReader } from './word97/story';

/** The first section's stories follow six that separate notes from the text. */
const MARGIN_STORIES = { header: 7, footer: 9, firstHeader: 10, firstFooter: 11 };

/** The binary format of Word 97 to 2003 ([MS-DOC]). */
export function readDoc(bytes: Uint8Array): Content {
  const file = new WordFile(bytes);
  const [reader, drawings, { starts }] = [new StoryReader(file), new Drawings(file.structure('drawings')), file];

  const inMargins = anchoredShapes(file, 'header', drawings, reader);
  const stories = rangesIn(file.structure('headers'), 0);
  const parts = Object.entries(MARGIN_STORIES).map(([name, index]): [string, Block[]] => {
    const { start = 0, end = 0 } = stories[index] ?? {};
    return [name, reader.read(starts.headers + start, starts.headers + end, inMargins)];
  });
  const section = firstSection(file);
  const length = (code: number): number | undefined => (numberIn(section, code) ?? 0) * TWIP || undefined;
  return toContent({
    body: reader.read(0, starts.notes, anchoredShapes(file, 'body', drawings, reader)),
    ...pageMargins(Object.fromEntries(parts), !!numberIn(section, SPRM.titlePage)),
    page: { width: length(SPRM.pageWidth), height: length(SPRM.pageHeight), fill: drawings.background },
  });
}

function firstSection(file: WordFile): Properties {
  const at = rangesIn(file.structure('sections'), 12)[0]?.data.getInt32(2, true) ?? -1;
  return at < 0 ? new Map() : readProperties(slice(file.main, at + 2, file.main.getUint16(at, true)));
}

/** The shapes of the body or of the headers, with their text, by the position of their anchor. */
function anchoredShapes(
  file: WordFile,
  part: 'body' | 'header',
  drawings: Drawings,
  reader: StoryReader,
): Map<number, Shape[]> {
  const [textStart, boxStart] = [part === 'body' ? 0 : file.starts.headers, file.starts[`${part}Boxes`]];
  // The last record is a spare, and not a text box.
  const boxes = new Map(
    rangesIn(file.structure(`${part}Boxes`), 22)
      .slice(0, -1)
      .map((box) => [box.data.getUint32(14, true), box]),
  );
  return new Map(
    rangesIn(file.structure(`${part}Anchors`), 26).map(({ start, data }) => {
      const [id, placement] = [data.getUint32(0, true), placementOf(data)];
      const members = drawings.anchored.get(id) ?? [];
      drawings.anchored.delete(id);
      const behindText = placement.behindText || members[0]?.behindText;
      const shapes = members.map(({ id: member, fill, hidden }) => {
        const box = boxes.get(member);
        const blocks = box ? reader.read(boxStart + box.start, boxStart + box.end) : [];
        return { ...placement, behindText, hidden, fill, blocks };
      });
      return [textStart + start, shapes];
    }),
  );
}
