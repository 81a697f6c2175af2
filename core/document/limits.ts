import { DocumentError } from './document';

const MB = 2 ** 20;

/** Each is far above what a resume needs, and is checked before the work that it guards. */
export const LIMITS = {
  bytes: { most: 25 * MB, message: 'The file is larger than the limit of 25 MB.' },
  unpackedBytes: { most: 20 * MB, message: "The file's text unpacks to more than the limit of 20 MB." },
  pages: { most: 50, message: 'The file has more than the limit of 50 pages.' },
  pixels: { most: 64_000_000, message: 'An image in the file has more than the limit of 64 megapixels.' },
  characters: { most: 500_000, message: 'The file has more than the limit of 500,000 characters of text.' },
};

export function checkLimit(limit: keyof typeof LIMITS, amount: number): void {
  if (amount > LIMITS[limit].most) throw new DocumentError(LIMITS[limit].message);
}
