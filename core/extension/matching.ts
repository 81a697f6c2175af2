import { isKnownSkill } from '../reader/known-skills';
import { loadModel } from '../reader/model/model';
import { type Match, matchJob } from '../resume/match/match';
import { host } from './host';
import { correctedResume, textLinesOf } from './job';
import { textOfFrame } from './page-text';
import { requireJob } from './profiles';
import { saveVacancy } from './vacancy-store';

/** A tab that shows a PDF has no text to give, and must not put that in place of the last description. */
export async function takeVacancy(tabId: number): Promise<void> {
  const text = await textOfFrame(tabId).catch(() => '');
  if (!text.trim()) throw new Error('This page has no text that MSLEF can read. Paste the job description instead.');
  await saveVacancy(text);
}

/** A job description is matched on the device, with the reader's own vocabulary. No model sees it. */
export async function matchWith(jobId: string, description: string): Promise<Match> {
  const [job, { lexicon }] = await Promise.all([requireJob(jobId), loadModel(host)]);
  const candidate = { resume: correctedResume(job), lines: textLinesOf(job) };
  return matchJob(description.split('\n'), candidate, (phrase) => isKnownSkill(phrase, lexicon));
}
