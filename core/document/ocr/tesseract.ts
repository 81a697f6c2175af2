import pLimit from 'p-limit';
import Tesseract from 'tesseract.js';
import type { Host, OcrLanguage, OnProgress } from '../host';
import { median, type Word } from '../layout/page';

/** Below this, a "word" is nearly always an icon, a rule or part of a photo. */
const LOWEST_CONFIDENCE = 25;
/** Tesseract has no name for a bullet, and gives it one of these. */
const MISREAD_BULLET = /^[e¢©®«»°*+=o]{1,2}$/;

/** OCR for any host that can start a worker. `pathsFor` says where the engine's files are, so none is downloaded. */
export function createRecogniser(
  pathsFor: (language: OcrLanguage) => Partial<Tesseract.WorkerOptions>,
): Host['recognise'] {
  const inTurn = pLimit(1);
  return (image, language, onProgress) => inTurn(() => recognise(image, language, pathsFor(language), onProgress));
}

async function recognise(
  image: Uint8Array,
  language: OcrLanguage,
  paths: Partial<Tesseract.WorkerOptions>,
  onProgress: OnProgress,
): Promise<Word[]> {
  const worker = await Tesseract.createWorker(language, Tesseract.OEM.LSTM_ONLY, {
    ...paths,
    cacheMethod: 'none',
    logger: ({ status, progress }) => status === 'recognizing text' && onProgress(progress),
    // Without a handler, a failed job is also thrown where nobody can catch it.
    errorHandler: () => {},
  });
  try {
    await worker.setParameters({ tessedit_pageseg_mode: Tesseract.PSM.AUTO, debug_file: '/dev/null' });
    const { data } = await worker.recognize(image as Tesseract.ImageLike, {}, { blocks: true, text: false });
    return wordsOf((data.blocks ?? []).flatMap(({ paragraphs }) => paragraphs).flatMap(({ lines }) => lines));
  } finally {
    await worker.terminate();
  }
}

/** The words, with the page's tilt taken out so that its rows are level and its columns upright. */
function wordsOf(lines: Tesseract.Line[]): Word[] {
  const tilt = median(
    lines.filter(({ words }) => words.length > 3).map(({ baseline: { x0, y0, x1, y1 } }) => (y1 - y0) / (x1 - x0 || 1)),
  );
  return lines.flatMap(({ words, baseline, rowAttributes }) => {
    const size = rowAttributes.rowHeight * 1.05;
    const y = (baseline.y0 + baseline.y1) / 2 - (tilt * (baseline.x0 + baseline.x1)) / 2;
    return words.flatMap(({ text, bbox, confidence }, i) => {
      const isBullet = i === 0 && words.length > 1 && MISREAD_BULLET.test(text);
      if (!isBullet && confidence < LOWEST_CONFIDENCE && text.length < 5) return [];
      return {
        text: isBullet ? '•' : text,
        left: bbox.x0 + tilt * y,
        right: bbox.x1 + tilt * y,
        top: y - 0.8 * size,
        bottom: y + 0.2 * size,
        size,
      };
    });
  });
}
