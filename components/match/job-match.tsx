import { ClipboardPaste, Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { toWorker } from '@/core/extension/messages';
import { saveVacancy, vacancy } from '@/core/extension/vacancy-store';
import type { Match } from '@/core/resume/match/match';
import { useDesk } from '../resume/desk';
import { BlindSwitch } from '../resume/header';
import { useStored } from '../use-stored';
import { Skills, Years } from './findings';
import './match.css';

/** A job description beside the resume. The same one serves every resume until it is changed. */
export function JobMatch({ tabId }: { tabId?: number }): JSX.Element | null {
  const { job, attempt, focus } = useDesk();
  const description = useStored<string>(vacancy.key);
  const [isChanging, setChanging] = useState(false);
  const [found, setFound] = useState<{ match: Match; lines: string[] }>();

  useEffect(() => {
    let isCurrent = true;
    const show = (match: Match): unknown => isCurrent && setFound({ match, lines: description?.split('\n') ?? [] });
    if (description) attempt(toWorker.sendMessage('match', { jobId: job.id, description }).then(show));
    return () => void (isCurrent = false);
  }, [job, description]);

  function take(saving: Promise<void>): void {
    attempt(saving.then(() => setChanging(false)).then(() => focus('vacancy')));
  }

  if (description === undefined) return null;
  if (!description || isChanging) return <VacancyForm text={description ?? ''} tabId={tabId} onTaken={take} />;
  return (
    <div class="match">
      <div class="vacancy">
        <button
          class="ghost small"
          title="Change the job description"
          data-place="vacancy"
          onClick={() => setChanging(true)}
        >
          <Pencil size={12} />
          <span>{description.split('\n', 1)[0]}</span>
        </button>
        <BlindSwitch />
      </div>
      {found && (
        <>
          <Years {...found} />
          <Skills {...found} />
          <p class="caveat">
            This compares words, so it can miss a skill on either side. It does not score or rank anyone: the decision
            is yours.
          </p>
        </>
      )}
    </div>
  );
}

interface VacancyFormProps {
  text: string;
  tabId?: number;
  onTaken: (saving: Promise<void>) => void;
}

function VacancyForm({ text, tabId, onTaken }: VacancyFormProps): JSX.Element {
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onTaken(saveVacancy(new FormData(event.target as HTMLFormElement).get('description') as string));
  }
  return (
    <form class="vacancy-form" onSubmit={submit}>
      <h2>
        <label for="description">Job description</label>
      </h2>
      <p class="quiet">
        See which of the skills that it asks for are in this resume. You can also select it on any page, right-click,
        and choose MSLEF. It stays on this device.
      </p>
      <textarea id="description" name="description" placeholder="Paste it here" defaultValue={text} />
      <div>
        <button>Compare</button>
        {tabId !== undefined && (
          <button type="button" class="secondary" onClick={() => onTaken(toWorker.sendMessage('takeVacancy', tabId))}>
            <ClipboardPaste size={14} /> Take it from this page
          </button>
        )}
      </div>
    </form>
  );
}
