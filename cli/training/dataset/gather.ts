import { join } from 'node:path';
import type { Settings } from '../../../core/ensemble/settings';
import { isResume } from '../../../core/reader/is-resume';
import { inTurn } from '../../labelled/each';
import { hasLabels, type Labelled, type Opened, openLabelled, openResume } from '../../labelled/load';
import { originalsOf } from '../../labelled/people';
import { labelledBy } from './teacher';

export interface Gathered {
  resumes: Labelled[];
  /** Each is a file's name and a reason. */
  passedOver: string[];
  failures: string[];
}

/** Each resume once, with its labels. Copies go before the teacher is paid, and the one with labels is what stays. */
export async function gather(files: string[], out: string, teacher?: Settings): Promise<Gathered> {
  const [passedOver, failures]: [string[], string[]] = [[], []];
  const orFail = <T>(file: string, work: Promise<T>): Promise<T[]> =>
    work.then(
      (value) => [value],
      (error: Error) => (failures.push(`${file}: ${error.message}`), []),
    );
  const ordered = [...files.filter(hasLabels), ...files.filter((file) => !hasLabels(file))];
  const opened = (
    await inTurn(ordered, (file) =>
      orFail<Opened | Labelled>(file, (hasLabels(file) ? openLabelled : openResume)(file)),
    )
  ).flat();

  const originals = originalsOf(opened);
  const distinct = opened.filter((resume, i) => {
    const reason =
      (originals[i] && `nearly the same as ${originals[i].file}`) ??
      ('gold' in resume || isResume(resume.document, resume.reading.resume) ? '' : 'not a resume');
    if (reason) passedOver.push(`${resume.file}: ${reason}`);
    return !reason;
  });
  const label = async (resume: Opened | Labelled): Promise<Labelled> => {
    if ('gold' in resume) return resume;
    if (!teacher) throw new Error('It has no NAME.gold.json beside it, and no --teacher was given.');
    return labelledBy(teacher, resume, join(out, 'teacher'));
  };
  const resumes = (await inTurn(distinct, (resume) => orFail(resume.file, label(resume)))).flat();
  return { resumes, passedOver, failures };
}
