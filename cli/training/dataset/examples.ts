import { estimateTokens, promptFor } from '../../../core/ensemble/ask/prompts';
import { FIELDS_OF, Questioner } from '../../../core/ensemble/ask/questions';
import type { Settings } from '../../../core/ensemble/settings';
import type { Labelled } from '../../labelled/load';
import { locateLabels } from './locate';
import { rightReply } from './right-reply';

/** A row as TRL reads it. */
export interface Example {
  prompt: [{ role: 'user'; content: string }];
  completion: [{ role: 'assistant'; content: string }];
}

/** Each request that the extension would make about a resume, with its right reply, or else why there is none. */
export function examplesOf(
  resume: Labelled,
  methods: Settings['method'][],
  maxTokens: number,
): { examples: Example[]; leftOut: string[] } {
  const located = locateLabels(resume);
  const questioner = new Questioner(resume.document, resume.reading);
  const examples: Example[] = [];
  const leftOut: string[] = [];
  for (const question of methods.flatMap((method) => questioner.opening(method))) {
    const [prompt, reply] = [promptFor(question).text, JSON.stringify(rightReply(question, located.resume))];
    const tokens = estimateTokens(prompt + reply);
    const among = (fields: string[]): string =>
      FIELDS_OF[question.topic].filter((each) => fields.includes(each)).join();
    const flaw =
      (among(located.unlabelled) && `no label for ${among(located.unlabelled)}`) ||
      (among(located.notFound) && `a label for ${among(located.notFound)} is not in the text`) ||
      (tokens > maxTokens && `about ${tokens} tokens, over the limit of ${maxTokens}`);
    if (flaw) leftOut.push(`${resume.file}: the ${question.topic} example: ${flaw}`);
    else
      examples.push({
        prompt: [{ role: 'user', content: prompt }],
        completion: [{ role: 'assistant', content: reply }],
      });
  }
  return { examples, leftOut };
}
