import { conduct, type Order } from '../../form/fill/conduct';
import { outcomesOf } from '../../form/fill/outcomes';
import { isForm } from '../../form/match/match';
import { plan, strangerIn } from '../../form/plan/plan';
import { loadEncodedFile } from '../file-store';
import { correctedResume, textLinesOf } from '../job';
import { requireJob } from '../profiles';
import { loadChoices } from './choices';
import { formIn, type Frame, scanTab, undoIn } from './frames';
import type { FillOrder } from './messages';
import type { Filled, Progress } from './report-store';

/** Ids start over on a new page, so the labels are part of it. */
const shapeOf = (frames: Frame[]): string =>
  JSON.stringify(frames.map(({ scan }) => [scan.url, scan.fields.map(({ id, label }) => [id, label])]));

/** A page that has gone has no shape. */
export const shapeNow = (tabId: number): Promise<string> =>
  scanTab(tabId).then(
    ({ frames }) => shapeOf(frames),
    () => '',
  );

async function loadCandidate(jobId: string): Promise<Order['candidate']> {
  const job = await requireJob(jobId);
  return { resume: correctedResume(job), text: textLinesOf(job).join('\n'), file: await loadEncodedFile(jobId) };
}

function blankReport(frames: Frame[], earlier?: Filled): Filled {
  const [url, addedRows] = [frames[0]?.scan.url ?? '', earlier?.addedRows ?? 0];
  return { state: 'filled', url, outcomes: [], shortfalls: [], addedRows, blocked: [], shape: shapeOf(frames) };
}

/** What Undo needs where a fill lost its worker. Only the page knows which of its fields were written. */
export async function reportOfEveryField(tabId: number, earlier?: Filled): Promise<Filled> {
  const { frames } = await scanTab(tabId);
  const outcomes = frames.flatMap(({ frameId, scan }) =>
    scan.fields.map(({ id, label, isRequired }) => ({
      frameId,
      field: id,
      label,
      isRequired,
      status: 'left' as const,
    })),
  );
  return { ...blankReport(frames, earlier), outcomes };
}

/** The plan is made here, so that a frame receives only the values that its own form asks for. */
export async function fillTab({ tabId, jobId, isConfirmed, only }: FillOrder, earlier?: Filled): Promise<Progress> {
  const [candidate, { frames, blocked }] = await Promise.all([loadCandidate(jobId), scanTab(tabId)]);
  if (only && earlier?.shape !== shapeOf(frames)) throw new Error('The form has changed since it was filled.');
  const forms = await Promise.all(
    frames.map(async (frame) => ({ ...frame, remembered: await loadChoices(frame.scan.origin) })),
  );
  if (!isConfirmed && !only) {
    const name = forms
      .map(({ scan, remembered }) => strangerIn(plan(scan, candidate, remembered), candidate))
      .find(Boolean);
    if (name) return { state: 'stranger', name };
  }

  const report = blankReport(frames, earlier);
  for (const form of forms.filter(({ scan }) => scan.fields.length + scan.adders.length > 0)) {
    const { frameId, scan, remembered } = form;
    const picked = only?.filter((each) => each.frameId === frameId).map(({ field }) => field);
    const done = await conduct(formIn(tabId, form), scan, { candidate, remembered, only: picked });
    const outcomes = outcomesOf(done, remembered).map((outcome) => ({ ...outcome, frameId }));
    // A fill of a few fields has no news of how the others fared.
    const kept = picked && earlier?.outcomes.filter((each) => each.frameId === frameId);
    report.outcomes.push(
      ...(kept?.map(
        (old) => (picked?.includes(old.field) && outcomes.find(({ field }) => field === old.field)) || old,
      ) ?? outcomes),
    );
    report.shortfalls.push(...done.plan.shortfalls);
    report.addedRows += done.addedRows;
    if (done.error) {
      const shape = await shapeNow(tabId);
      // A page that has gone leaves nothing to undo.
      return { state: 'error', message: done.error, done: shape ? { ...report, shape } : undefined };
    }
  }
  // Beside a form that could be reached, another origin's frame is most likely an advert.
  const filled = report.outcomes.filter(({ status }) => status === 'filled').length;
  return { ...report, blocked: filled > 2 ? [] : blocked, shape: await shapeNow(tabId) };
}

export async function undoTab(tabId: number, { outcomes, addedRows }: Filled): Promise<Progress> {
  const stuck = [];
  for (const frameId of new Set(outcomes.map((outcome) => outcome.frameId))) {
    // A frame that has gone took its values with it.
    const fields = await undoIn(tabId, frameId).catch((): number[] => []);
    stuck.push(
      ...outcomes.filter((each) => each.frameId === frameId && fields.includes(each.field)).map(({ label }) => label),
    );
  }
  if (addedRows > 0) stuck.push(addedRows === 1 ? 'The row that was added' : `The ${addedRows} rows that were added`);
  return { state: 'undone', stuck };
}

/** Whether the tab has a form to fill, or a frame that may hold one and is not allowed yet. */
export async function hasForm(tabId: number): Promise<boolean> {
  const { frames, blocked } = await scanTab(tabId);
  return blocked.length > 0 || frames.some(({ scan }) => isForm(scan));
}
