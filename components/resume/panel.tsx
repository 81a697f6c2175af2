import { ChevronDown, ChevronUp, CircleCheck, TriangleAlert } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { JobMatch } from '../match/job-match';
import { useKeys } from '../use-keys';
import { useDesk } from './desk';
import { DocumentNotes } from './document-notes';
import { Fields } from './fields';
import { answerKey, doubtsOn, stepToDoubt } from './keys';
import { useSteady } from './use-steady';
import { VoteStatus } from './vote-status';
import './panel.css';

const VIEWS = { fields: 'Fields', match: 'Job match' };
type View = keyof typeof VIEWS;

interface PanelProps {
  header: ComponentChildren;
  firstView?: View;
  /** The tab that a job description can be taken from. */
  tabId?: number;
  /** What comes above the fields, and below them. */
  before?: ComponentChildren;
  after?: ComponentChildren;
  /** Fill stands under the panel. Otherwise the panel says where to find it. */
  hasFill?: boolean;
}

/** A resume to check. The popup and the review page show the same one. */
export function Panel({ header, firstView = 'fields', tabId, before, after, hasFill }: PanelProps): JSX.Element {
  const desk = useDesk();
  const [view, setView] = useState(firstView);
  // A long history takes a while to lay out, so it follows a frame after the first fields.
  const [isWhole, setWhole] = useState(false);
  useEffect(() => {
    const frame = requestAnimationFrame(() => setTimeout(() => setWhole(true)));
    return () => cancelAnimationFrame(frame);
  }, []);
  // A value can also be opened from the document.
  useEffect(() => {
    if (desk.opened) setView('fields');
  }, [desk.opened]);
  const scroller = useSteady();
  useKeys((event) => view === 'fields' && answerKey(event, desk));

  function show(next: View): void {
    desk.edit(undefined);
    desk.open(undefined);
    desk.point(undefined);
    setView(next);
  }

  return (
    <>
      <header class="panel-head">
        {header}
        <div class="bar">
          {Object.entries(VIEWS).map(([each, label]) => (
            <button key={each} class="tab" aria-pressed={view === each} onClick={() => show(each as View)}>
              {label}
            </button>
          ))}
          {view === 'fields' && <Stepper />}
        </div>
      </header>
      <main key={view} ref={scroller} class="panel-body" aria-busy={!isWhole || desk.job.result.waiting > 0}>
        {view === 'match' ? (
          <JobMatch tabId={tabId} />
        ) : (
          <>
            <VoteStatus />
            <DocumentNotes />
            {before}
            <Fields isWhole={isWhole} />
            {isWhole && after}
          </>
        )}
      </main>
      <div class="news" aria-live="polite">
        {desk.news && <p class={desk.news.isProblem ? 'problem' : undefined}>{desk.news.text}</p>}
      </div>
      {isWhole && !hasFill && <footer class="next-step">To fill a form, click the toolbar button on its tab.</footer>}
    </>
  );
}

function Stepper(): JSX.Element {
  const desk = useDesk();
  const count = doubtsOn(desk).length;
  if (count === 0)
    return (
      <p class="stepper done">
        <CircleCheck size={13} /> Nothing doubtful
      </p>
    );
  return (
    <div class="stepper">
      <button class="small doubts" aria-keyshortcuts="n" onClick={() => stepToDoubt(desk, 1)}>
        <TriangleAlert size={12} strokeWidth={2.25} /> {count} to check <kbd aria-hidden="true">N</kbd>
      </button>
      <button class="ghost icon" aria-label="Previous doubtful value" onClick={() => stepToDoubt(desk, -1)}>
        <ChevronUp size={15} />
      </button>
      <button class="ghost icon" aria-label="Next doubtful value" onClick={() => stepToDoubt(desk, 1)}>
        <ChevronDown size={15} />
      </button>
    </div>
  );
}
