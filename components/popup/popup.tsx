import { Bookmark, Briefcase, Columns2, Settings } from 'lucide-preact';
import { type ComponentChildren, type JSX, render } from 'preact';
import { useEffect } from 'preact/hooks';
import { browser } from 'wxt/browser';
import { blindReview } from '@/core/extension/blind-store';
import type { Job } from '@/core/extension/job';
import { jobKeyOf } from '@/core/extension/job-store';
import { type TabView, toWorker } from '@/core/extension/messages';
import { DroppedNotice } from '../dropped-notice';
import { FilePicker } from '../files/picker';
import { useDroppedFiles } from '../files/use-dropped-files';
import { FillPanel } from '../fill/panel';
import { useDesk } from '../resume/desk';
import { DeskProvider } from '../resume/desk-provider';
import { Header, nameOn } from '../resume/header';
import { Panel } from '../resume/panel';
import { useStored } from '../use-stored';
import { Choices } from './choices';
import { NoResume, Reading } from './no-resume';
import { type Tab, useTabView } from './use-tab-view';
import './popup.css';

export function showPopup(tabId: number, opening: Promise<TabView>): void {
  render(<Popup tabId={tabId} opening={opening} />, document.body);
}

function Popup({ tabId, opening }: { tabId: number; opening: Promise<TabView> }): JSX.Element {
  const tab = useTabView(tabId, opening);
  const { view } = tab;
  const job = useStored<Job>(view?.jobId ? jobKeyOf(view.jobId) : undefined);
  const isBlind = useStored<boolean>(blindReview.key);
  const isDragging = useDroppedFiles(tab.give);

  const others = view?.offered.filter(({ key }) => key !== view.key) ?? [];
  const sources = (
    <>
      {/* The files' names would give a blind review away. */}
      {!(job && isBlind) && <Choices offered={others} onChoose={tab.open} />}
      {import.meta.env.FIREFOX ? (
        // Its file dialog would close the popup, and the file would be lost.
        <a class="drop" href="/review.html" target="_blank">
          Paste a resume here, or <b>add a file on the review page</b>
        </a>
      ) : (
        <FilePicker class={isDragging ? 'drop over' : 'drop'} onFiles={tab.give}>
          Drop or paste a resume here, or <b>choose a file</b>
        </FilePicker>
      )}
    </>
  );
  if (job && isBlind !== undefined)
    return (
      <DeskProvider key={job.id} job={job} isBlind={isBlind ?? false}>
        <Resume tab={tab} sources={sources} />
      </DeskProvider>
    );

  const isReading = !view || (view.jobId !== undefined && job !== null);
  const isBare = !isReading && !view.problem && !view.blockedUrl && !view.needsChoice;
  return (
    <>
      <header class="title bare">
        <img src="/icon-48.png" alt="" width="20" height="20" />
        <div>
          <h1>MSLEF</h1>
        </div>
        <ReviewLink />
        <button
          class="ghost icon"
          aria-label="Options"
          title="Options"
          onClick={() => browser.runtime.openOptionsPage()}
        >
          <Settings size={15} />
        </button>
      </header>
      <main class="start" aria-busy={isReading}>
        {!isReading && <DroppedNotice />}
        {isReading ? <Reading tabId={tabId} /> : <NoResume tab={tab} />}
        <Profiles tab={tab} />
        {sources}
        {isBare && view.isMatch && <p class="notice good">The job description is saved. Now open a resume.</p>}
        {isBare && !view.isMatch && (
          <button class="ghost" onClick={tab.takeVacancy}>
            <Briefcase size={14} /> Use this page as the job description
          </button>
        )}
      </main>
    </>
  );
}

function Resume({ tab, sources }: { tab: Tab; sources: ComponentChildren }): JSX.Element {
  const desk = useDesk();
  const { id } = desk.job;
  useEffect(() => void toWorker.sendMessage('markShown', id), [id]);
  return (
    <>
      <Panel
        header={
          <Header isEarlier={tab.view?.isEarlier}>
            <ReviewLink jobId={id} />
          </Header>
        }
        firstView={tab.view?.isMatch ? 'match' : 'fields'}
        tabId={tab.id}
        hasFill={tab.view?.hasForm}
        before={
          <>
            <DroppedNotice />
            {!desk.isBlind && <Profiles tab={tab} />}
          </>
        }
        after={
          <section class="fields">
            <div class="heading">
              <h2>Read another</h2>
            </div>
            {sources}
          </section>
        }
      />
      {tab.view?.hasForm && <FillPanel tabId={tab.id} jobId={id} name={nameOn(desk)} />}
    </>
  );
}

function ReviewLink({ jobId = '' }: { jobId?: string }): JSX.Element {
  const label = jobId ? 'Review beside the document' : 'Open the review page';
  return (
    <a class="button ghost icon" href={`/review.html#${jobId}`} target="_blank" aria-label={label} title={label}>
      <Columns2 size={15} />
    </a>
  );
}

/** The profiles that a form can be filled from instead. */
function Profiles({ tab: { view, showProfile } }: { tab: Tab }): JSX.Element | null {
  const others = view?.profiles?.filter(({ id }) => id !== view.jobId) ?? [];
  if (others.length === 0) return null;
  return (
    <div class="profiles">
      <span class="quiet">{view?.jobId ? 'Switch to' : 'Use a profile'}</span>
      {others.map(({ id, label }) => (
        <button
          key={id}
          class="secondary small"
          aria-label={`Use the profile ${label}`}
          onClick={() => showProfile(id)}
        >
          <Bookmark size={12} /> {label}
        </button>
      ))}
    </div>
  );
}
