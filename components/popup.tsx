import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { browser } from 'wxt/browser';
import { send } from '@/core/capture/download';
import { askToReach } from '@/core/extension/hosts';
import { type Job, watchJob, watchProgress } from '@/core/extension/job-store';
import { type TabView, toWorker } from '@/core/extension/messages';
import { DocumentNotes } from './document-notes';
import { FillPanel } from './fill/panel';
import { ResumeFields } from './resume-fields';
import { Choices, FileInput } from './sources';
import { VoteStatus } from './vote-status';
import './popup.css';

const NOTHING: TabView = { hasForm: false, offered: [] };

export function Popup({ tabId }: { tabId: number }): JSX.Element {
  const [view, setView] = useState<TabView>();
  const [stored, setStored] = useState<Job | null>(null);
  const [progress, setProgress] = useState<number | null>(null);
  const latest = useRef({ request: 0, page: NOTHING });

  /** Shows the outcome of the last thing that the user asked for, whichever ends last. */
  async function show(find: () => Promise<Partial<TabView>>): Promise<void> {
    const request = ++latest.current.request;
    setView(undefined);
    const found = await find().catch((error: Error) => ({ problem: error.message }));
    const next = { ...latest.current.page, ...found };
    latest.current.page = { hasForm: next.hasForm, offered: next.offered };
    if (request === latest.current.request) setView(next);
  }
  const open = (chosen?: string): void => void show(() => toWorker.sendMessage('open', { tabId, chosen }));
  const give = (file: File): void =>
    void show(async () => ({ jobId: await toWorker.sendMessage('parseGiven', { tabId, file: await send(file) }) }));

  useEffect(() => open(), [tabId]);
  useEffect(() => watchProgress(tabId, setProgress), [tabId]);
  useEffect(() => {
    if (!view?.jobId) return undefined;
    void toWorker.sendMessage('markShown', view.jobId);
    return watchJob(view.jobId, setStored);
  }, [view?.jobId]);

  const job = view && stored?.id === view.jobId ? stored : null;
  const name = job?.result.resume.basics.name?.value;
  const others = view?.offered.filter(({ key }) => key !== view.key) ?? [];
  const sources = (
    <>
      {others.length > 0 && <Choices offered={others} onChoose={open} />}
      <FileInput onFile={give} />
    </>
  );
  return (
    <>
      <header>
        <div>
          <h1>{job ? (name ?? 'Unnamed candidate') : 'MSLEF'}</h1>
          {job && (
            <p class="quiet">
              {view?.isEarlier ? 'The resume last shown. It is not from this page.' : `From ${job.fileName ?? 'text'}`}
            </p>
          )}
        </div>
        <button class="plain" onClick={() => browser.runtime.openOptionsPage()}>
          Options
        </button>
      </header>
      <main aria-busy={!view || (job ? job.result.waiting > 0 : Boolean(view.jobId))}>
        {job ? (
          <>
            <VoteStatus job={job} />
            <DocumentNotes document={job.document} />
            <ResumeFields resume={job.result.resume} isEstimated={job.result.answered.length > 0} />
            <h2>Read another</h2>
          </>
        ) : (
          <NoResume view={view} progress={progress} onAllowed={open} />
        )}
        {sources}
      </main>
      {job && view?.hasForm && <FillPanel key={job.id} tabId={tabId} jobId={job.id} name={name} />}
    </>
  );
}

interface NoResumeProps {
  view?: TabView;
  progress: number | null;
  onAllowed: () => void;
}

function NoResume({ view, progress, onAllowed }: NoResumeProps): JSX.Element {
  if (!view && progress !== null)
    return (
      <label class="empty">
        Reading the scan on this device…
        <progress value={progress} />
      </label>
    );
  if (!view || view.jobId) return <p class="empty">Reading the resume…</p>;
  const { problem, blockedUrl, needsChoice, hasForm } = view;
  if (problem)
    return (
      <p class="notice warning" role="alert">
        {problem}
      </p>
    );
  if (needsChoice) return <p class="empty">This page has several files. Which is the resume?</p>;
  if (blockedUrl) {
    const { hostname } = new URL(blockedUrl);
    return (
      <div class="empty">
        <p>The resume is stored on {hostname}. MSLEF needs your permission to download it from there.</p>
        <button onClick={async () => (await askToReach(blockedUrl)) && onAllowed()}>Allow {hostname}</button>
      </div>
    );
  }
  return (
    <p class="empty">
      This tab shows no resume. Open one and click the toolbar button there
      {hasForm && ', then come back to fill this form'}.
    </p>
  );
}
