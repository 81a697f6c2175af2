import { join } from 'node:path';
import { FIELDS_OF } from '../../../core/ensemble/ask/questions';
import { parseSettings, VOTED_FIELDS, type VotedField } from '../../../core/ensemble/settings';
import { opinionsOf } from '../../../core/ensemble/vote/ballot';
import { enter } from '../../evaluation/contestants';
import { Recording } from '../../evaluation/recording';
import { toGold } from '../../labelled/gold';
import type { Labelled, Opened } from '../../labelled/load';

export type Teacher = (resume: Opened) => Promise<Labelled>;

/** A model that labels resumes. It is asked and grounded like any voter, and its replies are kept in `folder`. */
export async function teacherAt(url: string, model: string, folder: string): Promise<Teacher> {
  const settings = parseSettings({
    gateway: { url, key: process.env.MSLEF_TEACHER_KEY },
    models: [{ name: model, weight: 1, contextTokens: 32_768 }],
  });
  const recording = await Recording.open(join(folder, 'teacher.jsonl'));
  return async (opened) => {
    const { resume, returns } = await enter({ settings, isReaderSilent: true }, opened, recording);
    const requests = returns.models.flatMap((each) => each.requests).filter(({ question }) => !question.isSecond);
    // An answer that failed or is not in the text says nothing, which is not the same as "not stated".
    const isUnanswered = (field: VotedField): boolean =>
      requests.some(
        ({ question, ballot }) =>
          FIELDS_OF[question.topic].includes(field) && (ballot && opinionsOf(ballot))?.[field] === undefined,
      );
    const gold = toGold(resume, { labelledBy: 'model', model });
    for (const field of VOTED_FIELDS.filter(isUnanswered)) for (const part of [gold, gold.basics]) delete part?.[field];
    return { ...opened, gold };
  };
}
