import { isKnownSkill } from '../reader/known-skills';
import { loadModel } from '../reader/model/model';
import { type Match, matchJob } from '../resume/match/match';
import { host } from './host';
import { correctedResume, textLinesOf } from './job';
import { requireJob } from './profiles';

/** A job description is matched on the device, with the reader's own vocabulary. No model sees it. */
export async function matchWith(jobId: string, description: string): Promise<Match> {
  const [job, { lexicon }] = await Promise.all([requireJob(jobId), loadModel(host)]);
  const candidate = { resume: correctedResume(job), lines: textLinesOf(job) };
  return matchJob(description.split('\n'), candidate, (phrase) => isKnownSkill(phrase, lexicon));
}
