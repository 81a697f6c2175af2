import { expect, onTestFinished, test, vi } from 'vitest';
import { listModels, suggestModels } from '@/core/ensemble/ask/catalogue';
import { isRefused } from '@/core/ensemble/ask/plain-http';
import { tryArbiter, tryModel } from '@/core/ensemble/ask/trial';
import { parseSettings } from '@/core/ensemble/settings';
import { startServer } from '../../support/extension';
import { rightForSample } from '../../support/options';
import { refused, RIGHT, startGateway, startGemini, stoppedGateway, streamed } from '../../support/scripted-server';

const { signal } = new AbortController();
const at = (url, rest?) => parseSettings({ gateway: { url }, ...rest });

test('an adapter has the context of its base, and a length that cannot be used counts as none', async () => {
  const { url } = await startGateway(undefined, [
    { id: 'base', max_model_len: 8192, parent: null },
    { id: 'tuned', max_model_len: null, parent: 'base' },
    { id: 'loaded', meta: { n_ctx: 4096 } },
    { id: 'tiny', max_model_len: 512, meta: null },
  ]);
  const listed = await listModels(at(url).gateway, signal);
  expect(listed.map(({ contextTokens }) => contextTokens)).toEqual([8192, 8192, 4096, undefined]);
});

test.each([
  ['a wrong key', refused(401, 'Invalid API key'), /Check the gateway's key/],
  ['a wrong path', refused(404, 'Not found'), /ends in \/v1/],
  ['a web page', (response) => response.end('<html>Sign in</html>'), /sent no list of models/],
])('the list of models names the cure for %s', async (_, answer, cure) => {
  const url = await startServer((_request, response) => answer(response));
  await expect(listModels(at(url).gateway, signal)).rejects.toThrow(cure);
});

test.each([
  ['by family', ['llama3.1:8b', 'nomic-embed', 'gemma2:9b', 'phi4:14b'], ['phi4:14b', 'gemma2:9b', 'llama3.1:8b']],
  ['by version', ['phi-3', 'phi-4-q8', 'gemma-3-1b', 'gemma-2-9b'], ['phi-4-q8', 'gemma-2-9b', 'gemma-3-1b']],
  ['by size', ['smol-135M', 'smol-1.7B', 'smol-360M'], ['smol-1.7B', 'smol-360M', 'smol-135M']],
  ['not by a part of a word', ['dolphin-1b', 'qwen-7b', 'bge-embed'], ['qwen-7b', 'dolphin-1b', undefined]],
  ['as an adapter, without its base', ['org/phi-4', 'cv<org/phi-4'], ['cv', undefined, undefined]],
])('models are suggested %s', (_, names, expected) => {
  const listed = names.map((each) => each.split('<')).map(([name, base]) => ({ name, base }));
  expect(suggestModels(parseSettings({}).models, listed).map((model) => model?.name)).toEqual(expected);
});

test.each([
  ['a right reply', rightForSample, true, []],
  ['a wrong reply', () => RIGHT.contact, true, [/misread.*chat template/]],
  ['prose', () => streamed('Sure!'), false, [/^The reply was not the JSON/]],
  [
    'a refused schema',
    (asked) => (asked.body.response_format.json_schema ? refused(400, 'No json_schema') : rightForSample(asked)),
    true,
    [/Turn on its structured output/],
  ],
])('a trial reports %s', async (_, script, hasAnswered, problems) => {
  const { url } = await startGateway(script);
  expect(await tryModel(at(url), 'phi-4', signal)).toMatchObject({
    hasAnswered,
    problems: problems.map((problem) => expect.stringMatching(problem)),
  });
});

test('a trial says when the gateway is down', async () => {
  expect((await tryModel(at(await stoppedGateway()), 'phi-4', signal)).problems[0]).toContain('that it is running');
});

test('a trial asks by the chosen method, and asks the chosen arbiter', async () => {
  const gateway = await startGateway(rightForSample);
  const { url } = await startGemini(() => rightForSample({ topic: 'ruling' }));
  const passed = { hasAnswered: true, problems: [] };
  expect(await tryModel(at(gateway.url, { method: 'paper' }), 'phi-4', signal)).toMatchObject(passed);
  expect(await tryArbiter(at(gateway.url), signal)).toBeUndefined();
  expect(await tryArbiter(at(gateway.url, { gemini: { url, key: 'key' } }), signal)).toMatchObject(passed);
  expect(await tryArbiter(at(gateway.url, { arbiterModel: 'judge' }), signal)).toMatchObject(passed);
  expect(gateway.requests.map(({ model, topic }) => `${model} ${topic}`)).toEqual(['phi-4 all', 'judge ruling']);
});

test.each([
  ['https://gpu.test/v1', '', false],
  ['http://localhost:8080/v1', '', false],
  ['http://127.1:8080/v1', '', false],
  ['http://[::1]/v1', '', false],
  ['http://gpu.test/v1', 'gpu.test', false],
  ['http://gpu.test/v1', undefined, false],
  ['HTTP://gpu.test/v1', '', true],
  ['http://gpu.test/v1', 'other.test', true],
  ['http://127.0.0.1.gpu.test/v1', '', true],
  ['http://localhost@gpu.test/v1', '', true],
])('%s, with plain HTTP allowed to "%s", is refused: %s', (url, allowHttpTo, expected) => {
  expect(isRefused({ url, allowHttpTo })).toBe(expected);
});

test('no kind of request goes over plain HTTP that was not allowed', async () => {
  const fetch = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new Error('Sent'));
  onTestFinished(() => fetch.mockRestore());
  const address = { url: 'http://gpu.test', key: 'key', allowHttpTo: '' };
  const settings = parseSettings({ gateway: address, gemini: address });
  await expect(listModels(settings.gateway, signal)).rejects.toThrow('Nothing was sent');
  expect((await tryModel(settings, 'phi-4', signal)).problems[0]).toContain('Nothing was sent');
  expect((await tryArbiter(settings, signal)).problems[0]).toContain('Nothing was sent');
  expect(fetch).not.toHaveBeenCalled();
});
