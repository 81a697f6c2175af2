/**
 * Usage: npm run bench -- right-replies FOLDER MODEL. Times both methods on a real llama-server that is made to write
 * as many tokens as the right reply has. A small stock model stops early or runs on, which a fine-tuned one would not.
 */
import { readFileSync } from 'node:fs';
import { listInputs } from '../cli/files';
import { host } from '../cli/host';
import { median } from '../core/document/layout/page';
import { readDocument } from '../core/document/read';
import { promptFor } from '../core/ensemble/ask/prompts';
import { type Question, Questioner } from '../core/ensemble/ask/questions';
import { loadModel } from '../core/reader/model/model';
import { readResume } from '../core/reader/reader';
import { rightReply } from './right-reply';
import { startLlamaServer } from './small-models';
import { millisecondsFor } from './timing';

const [folder = 'demo/site', model = 'SmolLM2-360M-Instruct'] = process.argv.slice(2);
const server = await startLlamaServer([model]);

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
    const document = await readDocument(readFileSync(file), host);
    const reading = readResume(document, await loadModel(host));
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
    console.log(`${file}: ${ours.toFixed(0)} s against ${theirs.toFixed(0)} s`);
  }
} finally {
  server.stop();
}
console.log(`Median ratio over ${ratios.length} resumes: ${median(ratios).toFixed(2)}`);
