import { Budget, checkDepth } from '../../budget';
import type { Fill, Placement } from '../blocks';
import { shapeFill } from '../office-art';
import { TWIP } from '../units';
import { slice } from './file';

/** A shape as [MS-ODRAW] describes it. Its place and its text are stored elsewhere, under its id. */
interface Drawn {
  id: number;
  fill?: Fill;
  behindText: boolean;
  hidden: boolean;
}

interface ArtRecord {
  type: number;
  instance: number;
  data: DataView;
}

const RECORD = { group: 0xf003, shape: 0xf004, identity: 0xf00a, options: 0xf00b };
const OPTION = {
  picture: 0x104,
  fillType: 0x180,
  fillColor: 0x181,
  fillOpacity: 0x182,
  fillFlags: 0x1bf,
  flags: 0x3bf,
};
const MOST_RECORDS = 200_000;

export class Drawings {
  /** By the id of what is anchored in the text: one shape, or the members of a group. */
  readonly anchored = new Map<number, Drawn[]>();
  readonly background: Fill | undefined;
  readonly #budget = new Budget(MOST_RECORDS);

  constructor(art: DataView) {
    // After a record of defaults come the drawings of the body and of the headers, each after a byte that says which.
    for (let at = art.byteLength > 8 ? 9 + art.getUint32(4, true) : Infinity; at + 8 <= art.byteLength;) {
      this.#budget.spend();
      const length = art.getUint32(at + 4, true);
      for (const { type, data } of this.#records(slice(art, at + 8, length))) {
        if (type === RECORD.shape) this.background ??= this.#shape(data).fill;
        if (type !== RECORD.group) continue;
        for (const shapes of this.#records(data).map((record) => this.#ungroup(record, 0))) {
          if (shapes[0]) this.anchored.set(shapes[0].id, shapes);
        }
      }
      at += 9 + length;
    }
  }

  #ungroup({ type, data }: ArtRecord, depth: number): Drawn[] {
    checkDepth(depth);
    if (type === RECORD.group) return this.#records(data).flatMap((member) => this.#ungroup(member, depth + 1));
    return type === RECORD.shape ? [this.#shape(data)] : [];
  }

  #shape(container: DataView): Drawn {
    const records = this.#records(container);
    const identity = records.find(({ type }) => type === RECORD.identity)?.data;
    const { data = container, instance: count = 0 } = records.find(({ type }) => type === RECORD.options) ?? {};
    const options = new Map(
      Array.from({ length: count }, (_, i) => [data.getUint16(i * 6, true) & 0x3fff, data.getUint32(i * 6 + 2, true)]),
    );
    // A flag counts only where its twin, 16 bits higher, says that it is set on purpose.
    const flag = (option: number, bit: number): boolean | undefined => {
      const flags = options.get(option) ?? 0;
      return flags & (bit << 16) ? !!(flags & bit) : undefined;
    };
    const isGroup = !!((identity?.getUint32(4, true) ?? 0) & 1);
    return {
      id: identity?.getUint32(0, true) ?? 0,
      behindText: flag(OPTION.flags, 0x20) ?? false,
      hidden: flag(OPTION.flags, 0x02) ?? false,
      fill: shapeFill({
        isPicture: options.has(OPTION.picture),
        isFilled: !isGroup && flag(OPTION.fillFlags, 0x10),
        fillType: options.get(OPTION.fillType),
        fillColor: options.get(OPTION.fillColor),
        fillOpacity: options.get(OPTION.fillOpacity),
      }),
    };
  }

  #records(container: DataView): ArtRecord[] {
    const records: ArtRecord[] = [];
    for (let at = 0; at + 8 <= container.byteLength;) {
      this.#budget.spend();
      const data = slice(container, at + 8, container.getUint32(at + 4, true));
      records.push({ type: container.getUint16(at + 2, true), instance: container.getUint16(at, true) >> 4, data });
      at += 8 + data.byteLength;
    }
    return records;
  }
}

/** From the record at a shape's anchor, an "Spa". */
export function placementOf(anchor: DataView): Placement {
  const flags = anchor.getUint16(20, true);
  const extent = (offset: number, origin: number) => ({
    start: anchor.getInt32(offset, true) * TWIP,
    length: (anchor.getInt32(offset + 8, true) - anchor.getInt32(offset, true)) * TWIP,
    fromPage: (origin & 3) === 1,
  });
  return { x: extent(4, flags >> 1), y: extent(8, flags >> 3), behindText: !!(flags & 0x4000) };
}
