import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { FIELDS_OF } from '../../../core/ensemble/ask/questions';
import { Election } from '../../../core/ensemble/election';
import { parseSettings, type Settings, VOTED_FIELDS, type VotedField } from '../../../core/ensemble/settings';
import { opinionsOf } from '../../../core/ensemble/vote/ballot';
import { readJson, writeWhole } from '../../files';
import { toGold } from '../../labelled/gold';
import type { Labelled, Opened } from '../../labelled/load';

export const teacherAt = (url: string, model: string): Settings =>
  parseSettings({
    gateway: { url, key: process.env.MSLEF_TEACHER_KEY },
    models: [{ name: model, weight: 1, contextTokens: 32_768 }],
  });

/** A teacher is asked and grounded like any voter. Its usable replies are kept in `folder`, and not paid for twice. */
export async function labelledBy(teacher: Settings, opened: Opened, folder: string): Promise<Labelled> {
  const path = join(folder, `${opened.id}.json`);
  const replies = existsSync(path) ? await readJson(path, z.record(z.string(), z.string())) : {};
  const election = new Election(opened.document, opened.reading, teacher, { replies, isReaderSilent: true });
  const { resume, isPartial, problems, answered } = await election.run();
  await mkdir(folder, { recursive: true });
  writeWhole(path, JSON.stringify(replies));
  if (isPartial) throw new Error(problems.join(' '));

  const requests = election.returns.models
    .flatMap((each) => each.requests)
    .filter(({ question }) => !question.isSecond);
  // An answer that is not in the text says nothing, which is not the same as "not stated".
  const isUnanswered = (field: VotedField): boolean =>
    requests.some(
      ({ question, ballot }) =>
        ballot && FIELDS_OF[question.topic].includes(field) && opinionsOf(ballot)[field] === undefined,
    );
  const gold = toGold(resume, { labelledBy: 'model', model: answered[0] });
  for (const field of VOTED_FIELDS.filter(isUnanswered)) for (const part of [gold, gold.basics]) delete part?.[field];
  return { ...opened, gold };
}
