import { browser } from 'wxt/browser';
import { resetBadge } from './badge';
import { abandonJobs } from './jobs';
import { deleteAllResumes } from './profiles';

/** Resumes, files, corrections, profiles, remembered form choices, settings and keys. Work under way stores nothing more. */
export async function deleteEverything(): Promise<void> {
  abandonJobs();
  await Promise.all([browser.storage.local.clear(), deleteAllResumes()]);
  resetBadge();
}
