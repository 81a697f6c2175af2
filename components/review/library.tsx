import { Bookmark, Plus, Settings, Trash2, TriangleAlert } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { browser } from 'wxt/browser';
import type { FormatName } from '@/core/ensemble/formats';
import type { JobSummary } from '@/core/extension/job';
import { loadJob, recentJobs } from '@/core/extension/job-store';
import { toWorker } from '@/core/extension/messages';
import type { ProfileLabel } from '@/core/extension/profile-format';
import { Confirm, DELETE_EVERYTHING, type Question } from '../confirm';
import { DroppedNotice } from '../dropped-notice';
import { FilePicker } from '../files/picker';
import { download } from '../resume/download';
import { ExportMenu } from '../resume/export-menu';
import { usePulse } from '../use-pulse';
import { useStored } from '../use-stored';
import { Arrivals } from './arrivals';
import type { Intake } from './use-intake';

interface LibraryProps {
  shownId: string;
  intake: Intake;
  isBlind: boolean;
}

/** The resumes read since the browser was started, and the saved profiles. */
export function Library({ shownId, intake, isBlind }: LibraryProps): JSX.Element {
  const recent = useStored<JobSummary[]>(recentJobs.key) ?? [];
  const resumes = recent.filter(({ profile }) => profile === undefined).toSorted((a, b) => b.addedAt - a.addedAt);
  const [profiles, setProfiles] = useState<ProfileLabel[]>([]);
  const [question, ask] = useState<Question>();
  const loadProfiles = async (): Promise<void> => setProfiles(await toWorker.sendMessage('listProfiles'));
  useEffect(() => void loadProfiles(), [recent.flatMap(({ profile }) => profile ?? []).join('\n')]);
  const isVoting = recent.some(({ waiting }) => waiting > 0);
  usePulse(isVoting, () => toWorker.sendMessage('wake'));

  async function exportAll(format: FormatName): Promise<void> {
    const jobs = (await Promise.all(resumes.map(({ id }) => loadJob(id)))).flatMap((job) => job ?? []);
    await download(jobs, format, 'resumes');
  }

  const item = (id: string, title: string, note: string | undefined, mark: ComponentChildren): JSX.Element => {
    async function run(): Promise<void> {
      await toWorker.sendMessage('deleteResume', id);
      if (id === shownId) location.hash = '';
      await loadProfiles();
    }
    const text = 'The copy of its file and your corrections are deleted too.';
    return (
      <li key={id}>
        <a href={`#${id}`} aria-current={id === shownId}>
          <span>
            <b>{title}</b>
            {note && <small>{note}</small>}
          </span>
          {mark}
        </a>
        <button
          class="ghost icon"
          aria-label={`Delete ${title}`}
          title="Delete"
          onClick={() => ask({ title: `Delete ${title}?`, text, deed: 'Delete', run })}
        >
          <Trash2 size={13} />
        </button>
      </li>
    );
  };

  return (
    <nav class="library" aria-label="Resumes">
      <div class="brand">
        <img src="/icon.svg" alt="" width="20" height="20" />
        <b>MSLEF</b>
        <FilePicker class="button secondary small" onFiles={intake.take} multiple>
          <Plus size={13} /> Add files
        </FilePicker>
      </div>
      <div class="lists">
        <Arrivals intake={intake} isBlind={isBlind} />
        <DroppedNotice />
        {profiles.length > 0 && (
          <>
            <div class="heading">
              <h2>Profiles</h2>
            </div>
            <ul>
              {profiles
                .toSorted((a, b) => a.label.localeCompare(b.label))
                .map(({ id, label }, i) =>
                  item(id, isBlind ? `Profile ${i + 1}` : label, undefined, <Bookmark size={13} />),
                )}
            </ul>
          </>
        )}
        <div class="heading">
          <h2>Until the browser closes</h2>
          {resumes.length > 0 && <ExportMenu label="Export all" isBlind={isBlind} onChoose={exportAll} />}
        </div>
        {resumes.length === 0 && <p class="none">The resumes that you read are listed here.</p>}
        <ul>
          {resumes.map((each, i) =>
            isBlind
              ? item(each.id, `Candidate ${resumes.length - i}`, undefined, <State {...each} />)
              : item(
                  each.id,
                  each.name ?? each.fileName ?? 'Unnamed candidate',
                  each.title ?? each.fileName,
                  <State {...each} />,
                ),
          )}
        </ul>
      </div>
      <div class="foot">
        <button class="ghost small" onClick={() => browser.runtime.openOptionsPage()}>
          <Settings size={13} /> Options
        </button>
        <button class="ghost small" onClick={() => ask(DELETE_EVERYTHING)}>
          <Trash2 size={13} /> Delete everything
        </button>
      </div>
      {question && <Confirm question={question} onClose={() => ask(undefined)} />}
    </nav>
  );
}

function State({ waiting, doubts }: JobSummary): JSX.Element | null {
  if (waiting > 0) return <span class="spinner" role="img" aria-label="The models are voting" />;
  if (doubts === 0) return null;
  return (
    <span class="tag warning">
      <TriangleAlert size={11} strokeWidth={2.25} /> {doubts}
      <span class="visually-hidden">to check</span>
    </span>
  );
}
