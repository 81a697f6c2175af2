import { imageSize } from 'image-size';
import type { Content } from '../document';
import type { Host, OnProgress } from '../host';
import { layOut } from '../layout/lines';
import { checkLimit } from '../limits';
import { createScanner } from './scanner';

/** An image has no reliable size of its own, so it is taken to be as wide as a sheet of Letter paper. */
const PAGE_WIDTH = 612;

/** A PNG or JPEG scan. */
export async function readImage(bytes: Uint8Array, host: Host, onProgress: OnProgress): Promise<Content> {
  const { width, height } = imageSize(bytes);
  checkLimit('pixels', width * height);
  const scale = Math.min(width, height) / PAGE_WIDTH;
  const words = await createScanner(host, 1, onProgress)(bytes, scale);
  return { lines: layOut([{ height: height / scale, words }]), links: [], hidden: [], ocr: true };
}
