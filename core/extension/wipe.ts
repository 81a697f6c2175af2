import { browser } from 'wxt/browser';
import { resetBadge } from './badge';
import { clearFiles } from './file-store';
import { clearSession } from './job-store';
import { abandonJobs } from './jobs';
import { clearProfiles } from './profiles';

/** Resumes, files, corrections, profiles, remembered form choices, settings and keys. Work under way stores nothing more. */
export async function deleteEverything(): Promise<void> {
  abandonJobs();
  await clearSession();
  await Promise.all([browser.storage.local.clear(), clearFiles(), clearProfiles()]);
  resetBadge();
}
