import { Ellipsis, EyeOff, Settings } from 'lucide-preact';
import { type ComponentChildren, Fragment, type JSX } from 'preact';
import { browser } from 'wxt/browser';
import { blindReview } from '@/core/extension/blind-store';
import { Menu } from '../menu';
import { type Desk, useDesk } from './desk';
import { download } from './download';
import { ExportMenu } from './export-menu';
import { SHORTCUTS } from './keys';
import { ProfileMenu } from './profile-menu';

export const nameOn = ({ sheet, isBlind }: Desk): string | undefined =>
  isBlind ? undefined : sheet.basics.find(({ field }) => field === 'name')?.verdict?.value;

interface HeaderProps {
  /** The resume is not from the page that the user is on. */
  isEarlier?: boolean;
  /** More buttons. */
  children?: ComponentChildren;
}

export function Header({ isEarlier, children }: HeaderProps): JSX.Element {
  const desk = useDesk();
  const { job, isBlind, attempt } = desk;
  const name = nameOn(desk);
  return (
    <div class="title">
      <div>
        <h1 title={name} elementtiming="name">
          {name ?? (isBlind ? 'Blind review' : 'Unnamed candidate')}
        </h1>
        <p class="quiet">{originOf(desk, isEarlier)}</p>
      </div>
      <ProfileMenu />
      <ExportMenu
        label="Export"
        isBlind={isBlind}
        onChoose={(format) => attempt(download([job], format, name ?? 'resume'))}
      />
      {children}
      <Menu label="More" face={<Ellipsis size={15} />}>
        <BlindSwitch />
        <button onClick={() => browser.runtime.openOptionsPage()}>
          <Settings size={14} /> Options
        </button>
        <hr />
        <dl aria-label="Keyboard shortcuts">
          {Object.entries(SHORTCUTS).map(([deed, keys]) => (
            <Fragment key={deed}>
              <dt>{deed}</dt>
              <dd>
                {keys.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dd>
            </Fragment>
          ))}
        </dl>
      </Menu>
    </div>
  );
}

export function BlindSwitch(): JSX.Element {
  const { isBlind } = useDesk();
  return (
    <label class="blind" title="Hide the name and contact details">
      <EyeOff size={14} /> Blind review
      <input type="checkbox" role="switch" checked={isBlind} onChange={() => blindReview.setValue(!isBlind)} />
    </label>
  );
}

/** A file's name, or a profile's, often holds the candidate's. */
function originOf({ job: { profile, fileName }, isBlind }: Desk, isEarlier?: boolean): string {
  if (profile !== undefined) return isBlind ? 'A saved profile' : `Profile: ${profile}`;
  if (isEarlier) return 'The resume last shown, not from this page';
  return `From ${fileName ? (isBlind ? 'a file' : fileName) : 'text'}`;
}
