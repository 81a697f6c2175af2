import { z } from 'zod';
import { type Field, fieldSchema } from '../../form/field';
import { plan } from '../../form/plan';
import { loadJob } from '../job-store';
import { checked } from '../sender';
import { type FillReport, toFiller, toForm } from './messages';

export function listenForFills(): void {
  toFiller.onMessage('fillTab', (message) => {
    const { tabId, jobId } = checked(z.object({ tabId: z.int(), jobId: z.string() }), message);
    return fillTab(tabId, jobId);
  });
}

/** A search box or a box for notes does not make a page a form. */
export async function hasForm(tabId: number): Promise<boolean> {
  const fields = await scanTab(tabId);
  return fields.some(
    ({ type, label, name }) => type !== 'textarea' && !/search|filter|^q$/i.test(`${label} ${name}`.trim()),
  );
}

async function scanTab(tabId: number): Promise<Field[]> {
  return z.array(fieldSchema).parse(await toForm.sendMessage('scan', undefined, { tabId, frameId: 0 }));
}

/** The plan is made here, so the page receives only the values that its form asks for. */
async function fillTab(tabId: number, jobId: string): Promise<FillReport> {
  const job = await loadJob(jobId);
  if (!job) throw new Error('This resume is no longer stored. Open it again.');
  const fields = await scanTab(tabId);
  const filled = await toForm.sendMessage('fill', plan(fields, job.result.resume), { tabId, frameId: 0 });
  return { filled: z.int().parse(filled), total: fields.length };
}
