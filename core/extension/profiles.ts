/** Profiles are the only resumes that outlast the browser. While one is in use it is a job like any other. */
import { clear, createStore, del, get, set, values } from 'idb-keyval';
import pLimit from 'p-limit';
import { clearFiles, loadEncodedFile, saveFile } from './file-store';
import type { Job } from './job';
import { clearSession, dropJob, loadJob, updateJob } from './job-store';
import { fromProfile, type Profile, type ProfileLabel, profileLabelSchema, toProfile } from './profile-format';

const profiles = createStore('mslef-profiles', 'profiles');
/** A fill sees every correction that was sent before it, and nothing brings back a profile that has been deleted. */
const inTurn = pLimit(1);

/** The one last saved or corrected comes first. */
export async function listProfiles(): Promise<ProfileLabel[]> {
  const stored = await inTurn(() => values(profiles));
  return stored
    .flatMap((each) => profileLabelSchema.safeParse(each).data ?? [])
    .toSorted((a, b) => b.savedAt - a.savedAt);
}

/** A job of this session, or else the profile with that id. */
export const findJob = (id: string): Promise<Job | null> => inTurn(() => find(id));

export const requireJob = async (id: string): Promise<Job> => required(await findJob(id));

/** Changes a job, and first its profile if it has one, so that whatever is shown as saved is on disk. */
export function changeJob(id: string, change: (job: Job) => Job): Promise<Job> {
  return inTurn(async () => {
    await find(id);
    return required(await updateJob(id, async (stored) => stored && keep(change(stored))));
  });
}

export async function saveProfile(id: string, label: string): Promise<void> {
  await changeJob(id, (job) => ({ ...job, profile: label }));
}

async function find(id: string): Promise<Job | null> {
  const open = await loadJob(id);
  const stored = open ? undefined : await get(id, profiles);
  if (!stored) return open;
  const { job, file } = fromProfile(stored);
  if (file) await saveFile(id, { name: file.name, type: file.type, bytes: Uint8Array.fromBase64(file.base64) });
  return updateJob(id, (newer) => newer ?? job);
}

function required(job: Job | null): Job {
  if (!job) throw new Error('This resume is no longer stored. Open it again.');
  return job;
}

async function keep(job: Job): Promise<Job> {
  if (job.profile === undefined) return job;
  // The profile's own copy of the file does not depend on what the session still has.
  const file = (await get<Profile>(job.id, profiles))?.file ?? (await loadEncodedFile(job.id));
  await set(job.id, toProfile(job, job.profile, file), profiles);
  return job;
}

/** Deletes a job, with its file, its corrections and its profile. */
export async function deleteJob(id: string): Promise<void> {
  await inTurn(() => Promise.all([dropJob(id), del(id, profiles)]));
}

export async function deleteAllJobs(): Promise<void> {
  await inTurn(() => Promise.all([clearSession().then(clearFiles), clear(profiles)]));
}
