/** Profiles are the only resumes that outlast the browser. While one is in use it is a job like any other. */
import { clear, createStore, del, get, set, values } from 'idb-keyval';
import pLimit from 'p-limit';
import { clearFiles, loadFile, saveFile } from './file-store';
import type { Job } from './job';
import { clearSession, dropJob, loadJob, updateJob } from './job-store';
import { fromProfile, type ProfileLabel, profileLabelSchema, toProfile } from './profile-format';

const profiles = createStore('mslef-profiles', 'profiles');
/** A save, or a page that asks for it again, must not bring back a profile that has been deleted. */
const inTurn = pLimit(1);

/** The one last saved or corrected comes first. */
export async function listProfiles(): Promise<ProfileLabel[]> {
  const stored = await inTurn(() => values(profiles));
  return stored
    .flatMap((each) => profileLabelSchema.safeParse(each).data ?? [])
    .toSorted((a, b) => b.savedAt - a.savedAt);
}

/** A job of this session, or else the profile with that id. */
export async function findJob(id: string): Promise<Job | null> {
  const open = await loadJob(id);
  const stored = open ? undefined : await inTurn(() => get(id, profiles));
  if (!stored) return open;
  const { job, file } = fromProfile(stored);
  if (file) await saveFile(id, { name: file.name, type: file.type, bytes: Uint8Array.fromBase64(file.base64) });
  return updateJob(id, (newer) => newer ?? job);
}

export async function requireJob(id: string): Promise<Job> {
  const job = await findJob(id);
  if (!job) throw new Error('This resume is no longer stored. Open it again.');
  return job;
}

export async function saveProfile(id: string, label: string): Promise<void> {
  await syncProfile({ ...(await requireJob(id)), profile: label });
  await updateJob(id, (stored) => stored && { ...stored, profile: label });
}

/** Brings a job's profile up to date, if it has one. */
export async function syncProfile(job: Job | null): Promise<void> {
  const label = job?.profile;
  if (!job || label === undefined) return;
  await inTurn(async () => {
    const file = await loadFile(job.id);
    // A job that has just been dropped has lost its file, which the profile must keep.
    if (await loadJob(job.id)) await set(job.id, toProfile(job, label, file), profiles);
  });
}

/** Deletes a resume, with its file, its corrections and its profile. */
export async function deleteResume(id: string): Promise<void> {
  await inTurn(() => Promise.all([dropJob(id), del(id, profiles)]));
}

export async function deleteAllResumes(): Promise<void> {
  await inTurn(() => Promise.all([clearSession().then(clearFiles), clear(profiles)]));
}
