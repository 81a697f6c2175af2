import { type Piece, spaced } from '../sheet';
import type { Design } from './design';
import type { EntryLayout } from './entry-layout';

/** Sets each job as an English sentence. */
export function chooseSentenceLayout({ writer: { random }, bullet, entrySpace }: Design): EntryLayout {
  const [marker, style] = [random.chance(0.7) ? bullet : undefined, random.chance(0.4) ? { bold: true } : {}];
  const opensWithTitle = random.chance(0.7);
  return ({ title, company, location, period }, role, body) => {
    const after = (links: string[], field?: Piece[]): Piece[] =>
      field ? [{ text: random.favour(links) }, ...field.map((piece) => ({ ...piece, ...style }))] : [];
    const verb = random.favour(['Worked', 'Working', 'Currently working', 'Employed', 'Served', 'I worked']);
    const post = after([' as ', ' as a ', ' as an '], title);
    const employer = [...after([' in ', ' at ', ' with ', ' for '], company), ...after([', ', ' in '], location)];
    const pieces = [
      { text: verb },
      ...(opensWithTitle ? [...post, ...employer] : [...employer, ...post]),
      ...after([' from ', ' from ', ', ', ' during '], period),
      { text: '.' },
    ];
    return spaced([{ role, entry: {}, pieces, bullet: marker }, ...body], entrySpace);
  };
}
