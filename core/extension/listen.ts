import { z } from 'zod';
import { sentFileSchema } from '../capture/candidate';
import { correct, correctByTyping, correctionSchema, typingSchema } from './correcting';
import { viewFor } from './head-start';
import { reportOcrProgress } from './host';
import { markShown } from './job-store';
import { startJob } from './jobs';
import { matchWith, takeVacancy } from './matching';
import { type ToWorker, toWorker } from './messages';
import { listProfiles, requireJob, saveProfile } from './profiles';
import { checked } from './sender';
import { runVote, stopVote } from './votes';
import { deleteEverything, deleteResume } from './wipe';

type Listen = (type: string, listener: (message: Parameters<typeof checked>[1]) => unknown) => void;

/** No message is answered without a check of its sender and its data. */
function answer<Type extends keyof ToWorker, Data extends Parameters<ToWorker[Type]>[0]>(
  type: Type,
  schema: z.ZodType<Data>,
  reply: (data: Data) => ReturnType<ToWorker[Type]> | Promise<ReturnType<ToWorker[Type]>>,
): void {
  (toWorker.onMessage as Listen)(type, (message) => reply(checked(schema, message)));
}

const [jobId, tabId, nothing] = [z.string(), z.int(), z.undefined()];

export function listenToPages(): void {
  answer('wake', nothing, () => {});
  answer('open', z.object({ tabId, chosen: z.string().optional() }), (tab) => viewFor(tab.tabId, tab.chosen));
  answer('parseGiven', z.object({ ticket: z.string(), file: sentFileSchema }), ({ ticket, file }) =>
    startJob({ bytes: Uint8Array.fromBase64(file.base64), fileName: file.name || undefined }, ticket),
  );
  answer('ocrProgress', z.object({ id: z.string(), share: z.number() }), ({ id, share }) =>
    reportOcrProgress(id, share),
  );
  answer('markShown', jobId, async (id) => markShown((await requireJob(id)).id));
  answer('stop', jobId, stopVote);
  answer('askAgain', jobId, async (id) => runVote(await requireJob(id)));

  answer('correct', correctionSchema, correct);
  answer('correctByTyping', typingSchema, correctByTyping);

  answer('takeVacancy', tabId, takeVacancy);
  answer('match', z.object({ jobId, description: z.string() }), (ask) => matchWith(ask.jobId, ask.description));

  answer('listProfiles', nothing, listProfiles);
  answer('saveProfile', z.object({ jobId, label: z.string().trim().min(1) }), (ask) =>
    saveProfile(ask.jobId, ask.label),
  );
  answer('deleteResume', jobId, deleteResume);
  answer('deleteEverything', nothing, deleteEverything);
}
