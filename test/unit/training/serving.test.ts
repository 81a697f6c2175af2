import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { folderWith, mslef } from '../../support/cli';
import { startServer } from '../../support/extension';

/** A PATH on which a program only runs this shell script. */
function pathWith(program, script) {
  const folder = folderWith({ [program]: `#!/bin/sh\n${script}\n` });
  chmodSync(join(folder, program), 0o755);
  return folder + delimiter + process.env.PATH;
}

test.each([
  ['phi-4', { model_name_or_path: 'microsoft/phi-4' }],
  ['gemma-2-9b-it', { attn_implementation: 'eager' }],
  ['llama-3.1-8b-instruct', { model_name_or_path: 'meta-llama/Llama-3.1-8B-Instruct' }],
])("the trainer gets the paper's settings for %s, and never cuts an example", async (recipe, own) => {
  const [dataset, out] = [
    folderWith({ 'examples/train.jsonl': '{}', 'examples/validation.jsonl': '{}' }),
    folderWith(),
  ];
  const args = ['finetune', dataset, '--recipe', recipe, '--out', out, '--gpus', '4', '--set', 'eval_strategy=no'];
  const { stdout } = await mslef(args, { PATH: pathWith('trl', 'echo "$@"'), LLAMA_CPP: '' });
  const config = join(out, recipe, 'sft.yaml');
  expect(stdout).toContain(`sft --config ${config}`);
  expect(parse(readFileSync(config, 'utf8'), { version: '1.1' })).toMatchObject({
    ...own,
    lora_r: 16,
    learning_rate: 2e-4,
    num_train_epochs: 3,
    max_length: null,
    dataset_test_split: 'validation',
    eval_strategy: 'no',
    nproc_per_node: 4,
  });
});

test('a missing trainer or converter is named before training, and a trained adapter is kept', async () => {
  const [dataset, out] = [
    folderWith({ 'examples/train.jsonl': '{}', 'examples/validation.jsonl': '{}' }),
    folderWith({ 'cpu/adapter_config.json': '{}' }),
  ];
  const failure = async (PATH, ...more) =>
    (await mslef(['finetune', dataset, '--recipe', 'cpu', '--out', out, ...more], { PATH, LLAMA_CPP: '' })).stderr;
  expect(await failure('')).toContain('trl was not found');
  expect(await failure('', '--llama-cpp', out)).toContain('python was not found');
  expect(await failure(pathWith('trl', 'exit 1'))).toContain('holds a trained adapter');
});

test('the gateway says how much it will download, goes on from a part, and shows why a server stopped', async () => {
  const ranges = [];
  const hub = await startServer((request, response) => {
    if (request.method === 'HEAD') return response.writeHead(200, { 'content-length': 2e9 }).end();
    ranges.push([request.url, request.headers.range]);
    response.writeHead(206).end('weights');
  });
  const cache = folderWith({ 'mslef/models/team/tuned/one.gguf.part': 'GGUF ' });
  const env = { HF_ENDPOINT: hub, XDG_CACHE_HOME: cache, PATH: pathWith('llama-server', 'echo out of memory; exit 1') };

  expect(await mslef(['gateway'], env)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^6\.0 GB will be downloaded[^]*phi-4[^]*--yes/),
  });
  expect(ranges).toEqual([]);

  const { stderr } = await mslef(['gateway', 'team/tuned/one.gguf', '--yes', '--port', '0'], env);
  const model = join(cache, 'mslef/models/team/tuned/one.gguf');
  expect(ranges).toEqual([['/team/tuned/resolve/main/one.gguf', 'bytes=5-']]);
  expect([readFileSync(model, 'utf8'), existsSync(`${model}.part`)]).toEqual(['GGUF weights', false]);
  expect(stderr).toMatch(/llama-server stopped.*\nout of memory/);
});

test('the gateway refuses a port that is in use, and a folder without models', async () => {
  const env = { PATH: pathWith('llama-server', 'exit 1') };
  const { port } = new URL(await startServer(() => {}));
  expect((await mslef(['gateway', folderWith({ 'a.gguf': '' }), '--port', port], env)).stderr).toContain(
    `Port ${port} cannot be used`,
  );
  expect((await mslef(['gateway', folderWith()], env)).stderr).toContain('holds no GGUF file');
});
