/** Usage: npm run bench -- tokens FOLDER... Counts what each method sends and gets back when every reply is right. */
import { readFileSync } from 'node:fs';
import { countTokens } from 'gpt-tokenizer/encoding/cl100k_base';
import { listInputs } from '../cli/files';
import { host } from '../cli/host';
import { rightReply } from '../cli/training/dataset/right-reply';
import { median } from '../core/document/layout/page';
import { readDocument } from '../core/document/read';
import { promptFor } from '../core/ensemble/ask/prompts';
import { Questioner } from '../core/ensemble/ask/questions';
import type { Settings } from '../core/ensemble/settings';
import { loadModel } from '../core/reader/model/model';
import { readResume } from '../core/reader/reader';

/** What a chat template puts around one message and its reply. */
const TEMPLATE_TOKENS = 8;

const model = await loadModel(host);
const rows = [];
for (const file of (await listInputs(process.argv.slice(2))).filter((name) => !name.endsWith('.md'))) {
  const document = await readDocument(readFileSync(file), host);
  const reading = readResume(document, model);
  const costOf = (method: Settings['method']): { requests: number; longest: number; total: number } => {
    const questions = new Questioner(document, reading).opening(method);
    const replies = questions.map((question) => countTokens(JSON.stringify(rightReply(question, reading.resume))));
    const prompts = questions.map((question) => countTokens(promptFor(question).text) + TEMPLATE_TOKENS);
    return {
      requests: questions.length,
      longest: Math.max(...replies),
      total: [...prompts, ...replies].reduce((a, b) => a + b),
    };
  };
  rows.push({ segments: costOf('segments'), paper: costOf('paper') });
}

console.log(`Medians over ${rows.length} resumes, for one model, in cl100k tokens:`);
for (const measure of ['requests', 'longest', 'total'] as const) {
  const [ours, theirs] = [
    median(rows.map((row) => row.segments[measure])),
    median(rows.map((row) => row.paper[measure])),
  ];
  console.log(
    `  ${measure}: ${ours} against ${theirs}; ratio ${median(rows.map((row) => row.segments[measure] / row.paper[measure])).toFixed(2)}`,
  );
}
