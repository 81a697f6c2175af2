import { browser } from 'wxt/browser';
import { resetBadge } from './badge';
import { forgetFills } from './filling/reporting';
import { abandonJobs } from './jobs';
import { deleteAllJobs, deleteJob } from './profiles';
import { abandonVote } from './votes';
import { announceWipe } from './wipe-news';

/** A resume, with its file, its corrections, its profile and the reports that quote it. */
export async function deleteResume(id: string): Promise<void> {
  abandonVote(id);
  await Promise.all([deleteJob(id), forgetFills(({ jobId }) => jobId === id)]);
}

/** Resumes, files, corrections, profiles, remembered form choices, settings and keys. Work under way stores nothing more. */
export async function deleteEverything(): Promise<void> {
  announceWipe('begun');
  abandonJobs();
  await Promise.all([browser.storage.local.clear(), forgetFills(() => true), deleteAllJobs()]);
  resetBadge();
  announceWipe('done');
}
