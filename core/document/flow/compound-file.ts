import { damaged } from '../document';

const ENTRY_SIZE = 128;
const MINI_SECTOR_SIZE = 64;
const SMALLEST_FULL_STREAM = 4096;
/** Higher numbers mark the end of a chain, or the absence of a sector or an entry. */
const LAST_ID = 0xff_ff_ff_fa;

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** The top-level streams of an Office 97 container ([MS-CFB]), by name. Each is put together only when it is called for. */
export function openCompoundFile(bytes: Uint8Array): Map<string, () => Uint8Array> {
  if (bytes.length < 512) throw damaged('Office file');
  const header = viewOf(bytes);
  const size = header.getUint16(30, true) === 12 ? 4096 : 512;
  const sectors = bytes.subarray(size);
  const table = viewOf(join(sectors, size, tableSectors(bytes, size)));
  const read = (start: number): Uint8Array => join(sectors, size, chain(table, start));

  const directory = read(header.getUint32(48, true));
  const field = (entry: number, offset: number): number => numberAt(viewOf(directory), entry * ENTRY_SIZE + offset);
  const stream = (entry: number): Uint8Array => {
    const [start, length] = [field(entry, 116), field(entry, 120)];
    const whole =
      length >= SMALLEST_FULL_STREAM
        ? read(start)
        : join(read(field(0, 116)), MINI_SECTOR_SIZE, chain(viewOf(read(header.getUint32(60, true))), start));
    if (whole.length < length) throw damaged('Office file');
    return whole.subarray(0, length);
  };

  const streams = new Map<string, () => Uint8Array>();
  const utf16 = new TextDecoder('utf-16le');
  // The entries of one level form a binary tree. The set grows as it is walked, and visits none twice.
  const entries = new Set([field(0, 76)]);
  for (const entry of entries) {
    if (entry > LAST_ID) continue;
    entries.add(field(entry, 68)).add(field(entry, 72));
    const [name = ''] = utf16.decode(directory.subarray(entry * ENTRY_SIZE, entry * ENTRY_SIZE + 64)).split('\0');
    streams.set(name, () => stream(entry));
  }
  return streams;
}

/** The header lists the first sectors of the allocation table, and a chain of sectors lists the rest. */
function tableSectors(bytes: Uint8Array, size: number): number[] {
  const file = viewOf(bytes);
  const count = file.getUint32(44, true);
  if (count * size > bytes.length) throw damaged('Office file');
  let [at, end, next] = [76, 512, file.getUint32(68, true)];
  return Array.from({ length: count }, () => {
    if (at === end) {
      at = (next + 1) * size;
      end = at + size - 4;
      next = numberAt(file, end);
    }
    at += 4;
    return numberAt(file, at - 4);
  });
}

function chain(table: DataView, start: number): number[] {
  const ids = new Set<number>();
  for (let id = start; id <= LAST_ID; id = numberAt(table, id * 4)) {
    if (ids.has(id)) throw damaged('Office file');
    ids.add(id);
  }
  return [...ids];
}

function join(sectors: Uint8Array, size: number, ids: number[]): Uint8Array {
  if (ids.some((id) => id * size >= sectors.length)) throw damaged('Office file');
  const joined = new Uint8Array(ids.length * size);
  ids.forEach((id, i) => joined.set(sectors.subarray(id * size, (id + 1) * size), i * size));
  return joined;
}

function numberAt(view: DataView, offset: number): number {
  if (offset + 4 > view.byteLength) throw damaged('Office file');
  return view.getUint32(offset, true);
}
