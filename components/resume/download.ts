import type { FormatName } from '@/core/ensemble/formats';
import { type Job, sheetFor } from '@/core/extension/job';
import { changesOf, resumeOf } from '@/core/resume/corrections/sheet';

/** Saves resumes, as corrected, in one file. As on the command line, several JSON results are one a line. */
export async function download(jobs: Job[], format: FormatName, stem: string): Promise<void> {
  const { formatOf } = await import('@/core/ensemble/formats');
  const { extension, header, render } = formatOf(format, jobs.length > 1 ? 0 : 2);
  const parts = jobs.map((job) => {
    const sheet = sheetFor(job);
    const { result, document, fileName = 'text' } = job;
    return render({ ...result, resume: resumeOf(sheet), corrections: changesOf(sheet), document, file: fileName });
  });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([header, ...parts], { type: 'application/octet-stream' }));
  link.download = [stem, ...(format === 'jsonresume' || format === 'paper' ? [format] : []), extension].join('.');
  if (jobs.length > 1 && extension === 'json') link.download += 'l';
  link.click();
  URL.revokeObjectURL(link.href);
}
