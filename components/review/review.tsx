import { FileUp, FileWarning, Files } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { blindReview } from '@/core/extension/blind-store';
import type { Job } from '@/core/extension/job';
import { jobKeyOf } from '@/core/extension/job-store';
import { toWorker } from '@/core/extension/messages';
import { onWipe } from '@/core/extension/wipe-news';
import { Empty } from '../empty';
import { FilePicker } from '../files/picker';
import { useDroppedFiles } from '../files/use-dropped-files';
import { DeskProvider } from '../resume/desk-provider';
import { Header } from '../resume/header';
import { Panel } from '../resume/panel';
import { useStored } from '../use-stored';
import { DocumentView } from './document-view';
import { Library } from './library';
import { type Intake, useIntake } from './use-intake';
import './review.css';

const SAMPLE = 'sample-resume.pdf';

async function trySample({ take }: Intake): Promise<void> {
  take([new File([await (await fetch(`/${SAMPLE}`)).blob()], SAMPLE)]);
}

/** The address names the resume that is shown, so Back and Reload work. */
function useShownId(): string {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => addEventListener('hashchange', () => setHash(location.hash)), []);
  return hash.slice(1);
}

/** A resume that comes up in a tab at the back has been shown to nobody, and must not become the one that fills forms. */
function onceVisible(run: () => void): () => void {
  if (document.hidden) document.addEventListener('visibilitychange', run, { once: true });
  else run();
  return () => document.removeEventListener('visibilitychange', run);
}

export function Review(): JSX.Element | null {
  const id = useShownId();
  const job = useStored<Job>(id ? jobKeyOf(id) : undefined);
  const isBlind = useStored<boolean>(blindReview.key);
  const intake = useIntake();
  const isDragging = useDroppedFiles(intake.take);
  const [failure, setFailure] = useState<{ id: string; message: string }>();

  // This also opens a profile. It is asked again if the job goes, to learn why.
  useEffect(() => {
    if (!id) return undefined;
    const fail = ({ message }: Error): void => setFailure({ id, message });
    return onceVisible(() => void toWorker.sendMessage('markShown', id).catch(fail));
  }, [id, job === null]);
  useEffect(() => onWipe('done', () => location.replace(location.pathname)), []);
  useEffect(() => {
    if (location.search !== '?sample') return;
    history.replaceState(null, '', location.pathname);
    void trySample(intake);
  }, []);

  if (isBlind === undefined) return null;
  const problem = failure?.id === id ? failure.message : undefined;
  return (
    <>
      <Library shownId={id} intake={intake} isBlind={isBlind ?? false} />
      {job ? (
        <DeskProvider key={id} job={job} isBlind={isBlind ?? false}>
          <DocumentView />
          <div class="panel">
            <Panel header={<Header />} />
          </div>
        </DeskProvider>
      ) : (
        <main class="start" aria-busy={id !== '' && !problem}>
          <h1 class="visually-hidden">Review</h1>
          {(!id || problem) && <Start intake={intake} problem={problem} />}
        </main>
      )}
      {isDragging && (
        <div class="drop-anywhere">
          <Empty icon={FileUp} title="Drop to read" />
        </div>
      )}
    </>
  );
}

function Start({ intake, problem }: { intake: Intake; problem?: string }): JSX.Element {
  return (
    <Empty
      icon={problem ? FileWarning : Files}
      title={problem ? 'This resume cannot be shown' : 'Drop resumes here'}
      isWarning={problem !== undefined}
    >
      <p>{problem ?? 'One or many: PDF, Word, text or scans. Each is shown beside its fields, for you to check.'}</p>
      <FilePicker class="button" onFiles={intake.take} multiple>
        Choose files
      </FilePicker>
      <button class="plain" onClick={() => trySample(intake)}>
        Try a sample
      </button>
    </Empty>
  );
}
