import pLimit from 'p-limit';
import { showProgress } from '../progress';
import { hasLabels, type Labelled, listResumes, openLabelled } from './load';

/** Each connection needs a request waiting for it, and one resume has several. */
const RESUMES_AT_ONCE = 2;

/** Opens every labelled resume under the paths. The first fault ends the run, since scores of a part would mislead. */
export async function openAll(paths: string[]): Promise<Labelled[]> {
  const all = await listResumes(paths);
  const files = all.filter(hasLabels);
  if (files.length === 0) throw new Error(`No resume in ${paths.join(', ')} has a NAME.gold.json beside it.`);
  const unlabelled = all.filter((file) => !hasLabels(file));
  if (unlabelled.length > 0)
    console.error(`warning: ${unlabelled.length} files have no labels and take no part, such as ${unlabelled[0]}.`);
  return inTurn(files, (file) =>
    openLabelled(file).catch((cause: Error) => {
      throw new Error(`${file}: ${cause.message}`, { cause });
    }),
  );
}

/** Works through a list with a progress bar. */
export async function inTurn<A, B>(items: A[], work: (item: A) => Promise<B>): Promise<B[]> {
  const progress = showProgress(items.length);
  return pLimit(RESUMES_AT_ONCE)
    .map(items, (item) => work(item).finally(progress.advance))
    .finally(progress.stop);
}
