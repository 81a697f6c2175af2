/**
 * Usage: npm run bench -- right-replies MODEL FOLDER. Times both methods on a real llama-server that is made to write
 * as many tokens as the right reply has. A small model stops early or runs on, which a strong one would not.
 */
import { listInputs } from '../cli/files';
import { openResume } from '../cli/labelled/load';
import { modelsNamed } from '../cli/serving/catalogue';
import { download } from '../cli/serving/download';
import { startLlamaServer } from '../cli/serving/llama-server';
import { rightReply } from '../cli/training/dataset/right-reply';
import { promptFor } from '../core/ensemble/ask/prompts';
import { type Question, Questioner } from '../core/ensemble/ask/questions';
import { millisecondsFor, summaryOf } from './timing';

const [choice = 'paper', folder = 'demo/site'] = process.argv.slice(2);
const models = await download((await modelsNamed([choice])).slice(0, 1), false);
const server = await startLlamaServer(models, 0);
const model = models[0]?.name;

async function post<T>(path: string, body: object): Promise<T> {
  const response = await fetch(new URL(path, server.url), { method: 'POST', body: JSON.stringify({ model, ...body }) });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as T;
}

async function ask(question: Question, reply: object): Promise<void> {
  const { tokens } = await post<{ tokens: number[] }>('/tokenize', { content: JSON.stringify(reply) });
  const messages = [{ role: 'user', content: promptFor(question).text }];
  await post('/v1/chat/completions', { messages, max_tokens: tokens.length, ignore_eos: true, temperature: 0 });
}

const ratios: number[] = [];
try {
  for (const file of await listInputs([folder])) {
    const { document, reading } = await openResume(file);
    const secondsFor = async (method: 'segments' | 'paper'): Promise<number> => {
      const questions = new Questioner(document, reading).opening(method);
      return (
        (await millisecondsFor(() =>
          Promise.all(questions.map((question) => ask(question, rightReply(question, reading.resume)))),
        )) / 1000
      );
    };
    const [ours, theirs] = [await secondsFor('segments'), await secondsFor('paper')];
    ratios.push(ours / theirs);
    console.log(`${file}: ${ours.toFixed(1)} s against ${theirs.toFixed(1)} s`);
  }
} finally {
  server.stop();
}
console.log(summaryOf(ratios));
