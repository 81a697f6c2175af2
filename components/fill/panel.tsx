import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Target, toFiller } from '@/core/extension/filling/messages';
import { loadReport, type Report, watchReport } from '@/core/extension/filling/report-store';
import { askToReach } from '@/core/extension/hosts';
import { MODIFIER, useKeys } from '../use-keys';
import { usePulse } from '../use-pulse';
import { Outcomes } from './outcomes';
import './fill.css';

export function FillPanel({ tabId, jobId, name }: Target & { name?: string }): JSX.Element {
  const target = { tabId, jobId };
  const button = useRef<HTMLButtonElement>(null);
  const [stored, setReport] = useState<Report | null>(null);
  const report = stored?.jobId === jobId ? stored : null;
  const fail = ({ message }: Error): void => setReport({ jobId, state: 'error', message });
  useEffect(() => {
    toFiller
      .sendMessage('checkReport', { tabId, jobId })
      .then(() => loadReport(tabId))
      .then((found) => setReport((newer) => newer ?? found), fail);
    return watchReport(tabId, (changed) => changed && setReport(changed));
  }, [tabId, jobId]);

  const isRunning = report?.state === 'running';
  const check = (): Promise<void> => toFiller.sendMessage('checkReport', target);
  usePulse(isRunning, check);

  function fill(isConfirmed: boolean): void {
    if (isRunning) return;
    setReport({ jobId, state: 'running' });
    toFiller.sendMessage('fillTab', { ...target, isConfirmed }).catch((error: Error) => {
      fail(error);
      // The next worker finds out what can be undone.
      return check().catch(fail);
    });
  }

  function allow(origins: string[]): void {
    // A grant that needs no prompt would overtake the message. The click counts for some seconds, so it can wait.
    // Firefox always prompts, and only while the click is being handled.
    const told = toFiller.sendMessage('fillOnceAllowed', target);
    const ask = (): Promise<boolean> => askToReach(...origins);
    (import.meta.env.FIREFOX ? Promise.all([told, ask()]) : told.then(ask)).catch(fail);
  }

  function undo(): void {
    // The Undo button is about to go, and the focus with it.
    button.current?.focus();
    toFiller.sendMessage('undoFill', target).catch(fail);
  }

  useKeys(({ key, ctrlKey, metaKey }) => {
    if (key !== 'Enter' || !(ctrlKey || metaKey)) return false;
    button.current?.focus();
    fill(false);
    return true;
  });

  return (
    <footer class="fill" aria-busy={isRunning}>
      <div class="actions">
        <button ref={button} aria-disabled={isRunning} onClick={() => fill(false)}>
          <span>
            {isRunning ? 'Filling' : 'Fill'} the form with {name ?? 'this resume'}
          </span>
          <kbd aria-hidden="true">{MODIFIER} ↵</kbd>
        </button>
        {mayUndo(report) && (
          <button class="secondary" onClick={undo}>
            Undo
          </button>
        )}
      </div>
      <p role="status">{report && summaryOf(report)}</p>
      {report?.state === 'stranger' && (
        <button class="plain" onClick={() => fill(true)}>
          Go on, and keep what the form holds
        </button>
      )}
      {report?.state === 'filled' && (
        <>
          {report.blocked.length > 0 && (
            <div class="ask">
              <p>The form seems to be in a frame from another site, which gets nothing unless you allow it.</p>
              <button onClick={() => allow(report.blocked)}>
                Allow {report.blocked.map((origin) => new URL(origin).hostname).join(', ')}
              </button>
            </div>
          )}
          <Outcomes target={target} report={report} />
        </>
      )}
    </footer>
  );
}

const mayUndo = (report: Report | null): boolean =>
  report?.state === 'error'
    ? report.done !== undefined
    : report?.state === 'filled' && report.outcomes.some(({ status }) => status === 'filled');

function summaryOf(report: Report): string | undefined {
  switch (report.state) {
    case 'filled': {
      const filled = report.outcomes.filter(({ status }) => status === 'filled').length;
      return `Filled ${filled} of ${report.outcomes.length} fields. Check the form before you submit it.`;
    }
    case 'stranger':
      return `This form already holds someone else: ${report.name}. Nothing was changed.`;
    case 'undone':
      return report.stuck.length > 0 ? `Undone, except for: ${report.stuck.join('; ')}.` : 'Undone.';
    case 'error':
      return `The form could not be filled. ${report.message}`;
    case 'running':
      return undefined;
  }
}
