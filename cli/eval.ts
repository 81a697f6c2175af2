import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { markdownTable } from 'markdown-table';
import { bootstrap } from './evaluation/bootstrap';
import { contestantsOf, enter } from './evaluation/contestants';
import { score, type SimilarityWeights } from './evaluation/metrics';
import { Recording } from './evaluation/recording';
import { reportOf } from './evaluation/report';
import { type Standing, tablesOf } from './evaluation/tables';
import { writeWhole } from './files';
import { inTurn, openAll } from './labelled/each';
import { labelsOf } from './labelled/gold';
import { peopleIn } from './labelled/people';
import { loadSettings } from './settings';

interface Options {
  out: string;
  replies?: string;
  gateway?: string;
  config?: string;
  rs: SimilarityWeights;
}

export async function evaluate(paths: string[], options: Options): Promise<void> {
  const contestants = contestantsOf(await loadSettings(options));
  const resumes = await openAll(paths);
  const seen = resumes.filter(({ gold }) => gold.meta.split && gold.meta.split !== 'test');
  if (seen.length > 0) console.error(`warning: ${seen.length} resumes are from the training or the validation split.`);
  const recording = await Recording.open(options.replies ?? join(options.out, 'replies.jsonl'));

  const entries = await inTurn(resumes, (resume) =>
    Promise.all(contestants.map((each) => enter(each, resume, recording))),
  );
  const standings = contestants.map(({ name }, column): Standing => ({
    name,
    scores: resumes.map(({ gold }, i) => score(labelsOf(gold), entries[i]![column]!.resume, options.rs)),
    exchanges: entries.map((row) => row[column]!.exchanges),
  }));
  const people = peopleIn(resumes).map((person) => person.map((resume) => resumes.indexOf(resume)));
  const tables = tablesOf(standings, bootstrap(people));

  const title = `MSLEF on ${resumes.length} resumes of ${people.length} people`;
  const report = join(options.out, 'report.html');
  await mkdir(options.out, { recursive: true });
  writeWhole(
    report,
    reportOf(
      title,
      tables,
      standings.at(-1)!,
      resumes.map(({ file }) => file),
    ),
  );
  const printed = tables.flatMap((table) => [`## ${table.title}`, markdownTable(table.rows)]);
  const labellers = resumes.map(({ gold }) => gold.meta.labelledBy ?? 'not stated');
  const labels = [...new Set(labellers)].map((kind) => `${kind} (${labellers.filter((each) => each === kind).length})`);
  console.error(recording.summary());
  console.log(
    [`# ${title}`, `Labelled by: ${labels.join(', ')}.`, ...printed, `The report is ${report}.`].join('\n\n'),
  );
}
