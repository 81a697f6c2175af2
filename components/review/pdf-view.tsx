import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Box } from '@/core/document/document';
import type { PdfViewer } from '@/core/document/pdf/viewer';
import { cellsOf } from '@/core/resume/corrections/sheet';
import { isDoubtful } from '@/core/resume/doubt';
import type { Source } from '@/core/resume/schema';
import { useDesk } from '../resume/desk';
import { spansOf } from './spans';

interface Mark {
  page?: number;
  box: Box;
}

/** In pixels. It is sharp on a dense screen, and bounds the memory that a page takes. */
const LONGEST_SIDE = 2200;

/** The pages, with the words in hand highlighted and those of doubtful values underlined. A click opens a value. */
export function PdfView({ viewer }: { viewer: PdfViewer }): JSX.Element {
  const { job, sheet, pointed, open, focus } = useDesk();
  const marksOf = (source?: Source): Mark[] =>
    spansOf(source).flatMap(({ line, from, to }) => {
      const whole = job.document.lines[line];
      const box = whole && viewer.boxOf(whole, from, to);
      return box ? { page: whole.page, box } : [];
    });
  const values = useMemo(
    () => cellsOf(sheet).flatMap((cell) => marksOf(cell.verdict?.source).map((mark) => ({ ...mark, cell }))),
    [sheet, viewer],
  );
  const inHand = marksOf(pointed);

  function choose(place: string): void {
    open(place);
    focus(place);
  }

  return (
    <>
      {viewer.pages.map(({ width, height }, index) => {
        const isHere = ({ page }: Mark): boolean => page === index + 1;
        const placed = ({ left, top, right, bottom }: Box): Record<string, string> => ({
          left: `${(100 * left) / width}%`,
          top: `${(100 * top) / height}%`,
          width: `${(100 * (right - left)) / width}%`,
          height: `${(100 * (bottom - top)) / height}%`,
        });
        return (
          <div key={index} class="page" style={{ aspectRatio: `${width} / ${height}` }}>
            <Picture viewer={viewer} index={index} />
            {values.filter(isHere).map(({ box, cell: { place, verdict } }, i) => (
              <span
                key={i}
                class={isDoubtful(verdict) && verdict?.source !== pointed ? 'words doubted' : 'words'}
                style={placed(box)}
                onClick={() => choose(place)}
              />
            ))}
            {inHand.filter(isHere).map(({ box }, i) => (
              <span key={`pointed ${i}`} class="pointed" style={placed(box)} />
            ))}
          </div>
        );
      })}
    </>
  );
}

/** A page is drawn when it first comes into view. */
function Picture({ viewer, index }: { viewer: PdfViewer; index: number }): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas) return undefined;
    const observer = new IntersectionObserver((seen) => {
      if (!seen.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      const { width, height, rgba } = viewer.draw(index, LONGEST_SIDE);
      Object.assign(canvas, { width, height });
      canvas.getContext('2d')?.putImageData(new ImageData(rgba, width), 0, 0);
    });
    observer.observe(canvas);
    return () => observer.disconnect();
  }, [viewer, index]);
  return <canvas ref={ref} role="img" aria-label={`Page ${index + 1}`} />;
}
