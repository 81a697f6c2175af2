import { WORKER_STOPPED } from '../channel';
import { reportOfEveryField, shapeNow } from './fill-tab';
import type { Target } from './messages';
import { type Filled, loadReport, type Progress, saveReport, tabsWithReports } from './report-store';

/** The work under way in each tab. A stored report that runs and is not here lost its worker. */
const underWay = new Map<number, Target>();

/** Runs one piece of work on a tab at a time, and stores how it stands. */
export async function reporting(target: Target, work: (earlier?: Filled) => Promise<Progress>): Promise<void> {
  const { tabId, jobId } = target;
  if (underWay.has(tabId)) return;
  underWay.set(tabId, target);
  const isOurs = (): boolean => underWay.get(tabId) === target;
  const tell = async (progress: Progress): Promise<unknown> => isOurs() && saveReport(tabId, { jobId, ...progress });
  let earlier: Filled | undefined;
  try {
    earlier = await lastFill(target);
    await tell({ state: 'running', done: earlier });
    await tell(await work(earlier));
  } catch (error) {
    await tell({ state: 'error', message: (error as Error).message, done: earlier });
  } finally {
    if (isOurs()) underWay.delete(tabId);
  }
}

/** What this resume's last fill of the tab wrote, whether or not it came to its end. */
async function lastFill({ tabId, jobId }: Target): Promise<Filled | undefined> {
  const report = await loadReport(tabId);
  if (report?.jobId !== jobId) return undefined;
  return report.state === 'filled' ? report : 'done' in report ? report.done : undefined;
}

/** Leaves a report only if it is true of this resume and of the form that the tab shows now. */
export async function checkReport(target: Target): Promise<void> {
  const { tabId, jobId } = target;
  const report = underWay.has(tabId) ? null : await loadReport(tabId);
  if (!report) return;
  if (report.state === 'running' && report.jobId === jobId)
    return reporting(target, async (earlier) => ({
      state: 'error',
      message: WORKER_STOPPED,
      done: await reportOfEveryField(tabId, earlier),
    }));
  const shape = (await lastFill(target))?.shape;
  const isCurrent = Boolean(shape) && shape === (await shapeNow(tabId));
  if (!isCurrent && !underWay.has(tabId)) await saveReport(tabId, null);
}

/** A report quotes the resume, so it goes with that or with its tab. A fill under way then stores no other. */
export async function forgetFills(isGone: (target: Target) => boolean): Promise<void> {
  for (const [tabId, target] of underWay) if (isGone(target)) underWay.delete(tabId);
  for (const tabId of await tabsWithReports()) {
    const report = await loadReport(tabId);
    if (report && isGone({ tabId, jobId: report.jobId })) await saveReport(tabId, null);
  }
}
