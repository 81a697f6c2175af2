import { FileQuestion, Files, FileSearch, FileWarning, KeyRound, ScanText } from 'lucide-preact';
import type { JSX } from 'preact';
import { askToReach } from '@/core/extension/hosts';
import { progressKeyOf } from '@/core/extension/job-store';
import { Empty } from '../empty';
import { useStored } from '../use-stored';
import type { Tab } from './use-tab-view';

export function Reading({ tabId }: { tabId: number }): JSX.Element {
  const share = useStored<number>(progressKeyOf(String(tabId)));
  if (typeof share !== 'number') return <Empty icon={FileSearch} title="Reading the resume…" />;
  return (
    <Empty icon={ScanText} title="Reading the scan on this device…">
      <p>You can close this. The toolbar button shows how far it has come.</p>
      <progress aria-label="Progress" value={share} />
    </Empty>
  );
}

export function NoResume({ tab: { view, open } }: { tab: Tab }): JSX.Element {
  const { problem, blockedUrl, needsChoice, hasForm, jobId } = view ?? {};
  if (problem || jobId)
    return (
      <Empty icon={FileWarning} title="No resume was read" isWarning>
        <p role="alert">{problem ?? 'This resume is no longer stored. Open it again.'}</p>
      </Empty>
    );
  if (needsChoice)
    return (
      <Empty icon={Files} title="Which is the resume?">
        <p>This page has several files. Only the one that you choose is fetched.</p>
      </Empty>
    );
  if (blockedUrl) {
    const { hostname } = new URL(blockedUrl);
    return (
      <Empty icon={KeyRound} title="The resume is on another site">
        <p>It is stored on {hostname}. MSLEF needs your permission to download it from there.</p>
        <button onClick={async () => (await askToReach(blockedUrl)) && open()}>Allow {hostname}</button>
      </Empty>
    );
  }
  return (
    <Empty icon={FileQuestion} title="This tab shows no resume">
      <p>Open one and click the toolbar button there{hasForm && ', then come back to fill this form'}.</p>
    </Empty>
  );
}
