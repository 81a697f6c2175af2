import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { browser } from 'wxt/browser';
import { askToReach } from '@/core/extension/hosts';
import { type Job, watchJob, watchProgress } from '@/core/extension/job-store';
import { type TabView, toWorker } from '@/core/extension/messages';
import { DocumentNotes } from './document-notes';
import { FillPanel } from './fill/panel';
import { ResumeFields } from './resume-fields';
import { VoteStatus } from './vote-status';
import './popup.css';

export function Popup({ tabId }: { tabId: number }): JSX.Element {
  const [view, setView] = useState<TabView>();
  const [job, setJob] = useState<Job | null>(null);
  const [progress, setProgress] = useState<number | null>(null);
  const open = (): void => {
    toWorker
      .sendMessage('open', tabId)
      .then(setView, (error: Error) => setView({ earlier: false, hasForm: false, problem: error.message }));
  };
  useEffect(open, [tabId]);
  useEffect(() => watchProgress(tabId, setProgress), [tabId]);
  useEffect(() => {
    if (!view?.jobId) return undefined;
    void toWorker.sendMessage('markShown', view.jobId);
    return watchJob(view.jobId, setJob);
  }, [view?.jobId]);

  const name = job?.result.resume.basics.name?.value;
  return (
    <>
      <header>
        <div>
          <h1>{job ? (name ?? 'Unnamed candidate') : 'MSLEF'}</h1>
          {job && (
            <p class="quiet">
              {view?.earlier ? 'The resume last shown' : `From ${job.fileName ?? "this page's text"}`}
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
          </>
        ) : (
          <NoResume view={view} progress={progress} onAllowed={open} />
        )}
      </main>
      {job && view?.hasForm && <FillPanel tabId={tabId} jobId={job.id} name={name} />}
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
  const { problem, blockedUrl, hasForm } = view;
  if (problem)
    return (
      <p class="notice warning" role="alert">
        {problem}
      </p>
    );
  if (blockedUrl) {
    const { hostname } = new URL(blockedUrl);
    return (
      <div class="empty">
        <p>The resume is on {hostname}. Allow MSLEF to download from there, then click the toolbar button again.</p>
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
