import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Box } from '@/core/document/document';
import type { PdfViewer } from '@/core/document/pdf/viewer';
import type { Source } from '@/core/resume/schema';
import { useDesk } from '../resume/desk';
import { doubtsOn } from '../resume/keys';
import { spansOf } from './spans';

/** In pixels. It is sharp on a dense screen, and bounds the memory that a page takes. */
const LONGEST_SIDE = 2200;

/** The pages, with the words in hand highlighted and those of doubtful values underlined. */
export function PdfView({ viewer }: { viewer: PdfViewer }): JSX.Element {
  const desk = useDesk();
  const boxesOn = (page: number, source?: Source): Box[] =>
    spansOf(source).flatMap(({ line, from, to }) => {
      const whole = desk.job.document.lines[line];
      return (whole?.page === page && viewer.boxOf(whole, from, to)) || [];
    });
  const doubts = doubtsOn(desk);
  return (
    <>
      {viewer.pages.map(({ width, height }, index) => {
        const mark = (kind: string, { left, top, right, bottom }: Box): JSX.Element => (
          <span
            class={kind}
            style={{
              left: `${(100 * left) / width}%`,
              top: `${(100 * top) / height}%`,
              width: `${(100 * (right - left)) / width}%`,
              height: `${(100 * (bottom - top)) / height}%`,
            }}
          />
        );
        return (
          <div key={index} class="page" style={{ aspectRatio: `${width} / ${height}` }}>
            <Picture viewer={viewer} index={index} />
            {doubts.flatMap(({ verdict }) => boxesOn(index + 1, verdict?.source)).map((box) => mark('doubted', box))}
            {boxesOn(index + 1, desk.pointed).map((box) => mark('pointed', box))}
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
