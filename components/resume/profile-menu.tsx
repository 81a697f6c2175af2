import { Bookmark } from 'lucide-preact';
import type { JSX } from 'preact';
import { toWorker } from '@/core/extension/messages';
import { Menu } from '../menu';
import { useDesk } from './desk';

export function ProfileMenu(): JSX.Element {
  const { job, sheet, isBlind, attempt, tell } = useDesk();
  const isSaved = job.profile !== undefined;
  const headline = sheet.basics.find(({ field }) => field === 'headline')?.verdict?.value;

  function save(event: SubmitEvent): void {
    event.preventDefault();
    const label = new FormData(event.target as HTMLFormElement).get('label') as string;
    attempt(toWorker.sendMessage('saveProfile', { jobId: job.id, label }).then(() => tell('Profile saved')));
  }

  return (
    <Menu
      label={isSaved ? 'Rename this profile' : 'Save as a profile'}
      face={<Bookmark size={15} fill={isSaved ? 'currentColor' : 'none'} />}
    >
      <form onSubmit={save}>
        <label>
          Profile name
          <input
            name="label"
            required
            pattern=".*\S.*"
            maxLength={60}
            autocomplete="off"
            defaultValue={isBlind ? '' : (job.profile ?? headline?.slice(0, 60) ?? 'My resume')}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </label>
        <small>
          A profile stays on this device when the browser closes, with its file and your corrections, and fills any
          application. Delete it on the review page.
        </small>
        <button>{isSaved ? 'Rename' : 'Save profile'}</button>
      </form>
    </Menu>
  );
}
