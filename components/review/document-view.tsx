import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { PdfViewer } from '@/core/document/pdf/viewer';
import { loadFile } from '@/core/extension/file-store';
import { host } from '@/core/extension/host';
import type { Job } from '@/core/extension/job';
import { useDesk } from '../resume/desk';
import { PdfView } from './pdf-view';
import { TextView } from './text-view';
import './document.css';

export function DocumentView(): JSX.Element {
  const { job, isBlind, pointed } = useDesk();
  const viewer = useViewer(job);
  const [wantsText, setWantsText] = useState(false);
  // A page can have a photograph, or a name in a logo, so a blind review gets the text alone.
  const isText = wantsText || isBlind || viewer === null;
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    scroller.current?.querySelector('.pointed')?.scrollIntoView({ block: 'nearest' });
  }, [pointed, isText, viewer]);

  return (
    <section class="document" aria-label="Document">
      {viewer && !isBlind && (
        <div class="segments">
          <button class="ghost small" aria-pressed={!isText} onClick={() => setWantsText(false)}>
            Pages
          </button>
          <button class="ghost small" aria-pressed={isText} onClick={() => setWantsText(true)}>
            Text
          </button>
        </div>
      )}
      <div ref={scroller} class="pages" tabIndex={0} role="group" aria-label={isText ? 'Text' : 'Pages'}>
        {isText ? <TextView /> : viewer ? <PdfView viewer={viewer} /> : <div class="page" />}
      </div>
    </section>
  );
}

/** It is `undefined` while the PDF opens, and `null` if there is none to show. */
function useViewer({ id, document }: Job): PdfViewer | null | undefined {
  const isPdf = document.format === 'pdf';
  const [viewer, setViewer] = useState<PdfViewer | null | undefined>(isPdf ? undefined : null);
  useLayoutEffect(() => {
    if (!isPdf) return undefined;
    const opening = Promise.all([import('@/core/document/pdf/viewer'), loadFile(id)])
      .then(([{ PdfViewer }, file]) => (file ? PdfViewer.open(file.bytes, host) : null))
      .catch(() => null);
    void opening.then(setViewer);
    return () => void opening.then((opened) => opened?.close());
  }, [id, isPdf]);
  return viewer;
}
