import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { host } from '@/cli/host';
import { rightReply } from '@/cli/training/dataset/right-reply';
import { readDocument } from '@/core/document/read';
import { Election } from '@/core/ensemble/election';
import { withPreset } from '@/core/ensemble/presets';
import { parseSettings } from '@/core/ensemble/settings';
import { loadModel } from '@/core/reader/model/model';
import { readResume } from '@/core/reader/reader';
import { DEMO_PDF, parse, parseDemo, values } from '../../support/resumes';
import { refused, RIGHT, startGateway, startGemini, streamed } from '../../support/scripted-server';

const model = await loadModel(host);
const linesIn = (prompt) => [...prompt.matchAll(/^(\d+)\|/gm)].map(([, number]) => number - 1);
const YEARS = [2022, 2019, 2016, 2013, 2010, 2007, 2004];
const job = (year) =>
  `Dispatcher, Freight ${year} Ltd, Jan ${year} - Dec ${year + 2}\n${`- Planned the routes of the whole fleet, and kept the drivers and the customers informed in time\n`.repeat(8)}`;
const LONG = `Ines Holloway\nines@example.org\nSummary\nKeeps lorries moving.\nExperience\n${YEARS.map(job).join('')}Education\nDiploma, Fenwick College, 2003\nSkills\nRouting, SQL\nInterests\nRowing`;

/** A gateway whose models reply, for the lines that they are shown, as the reader reads the whole text. */
async function startAbleGateway(text, script?) {
  const { resume } = readResume(await readDocument(Buffer.from(text), host), model);
  return startGateway(
    (asked) => script?.(asked) ?? rightReply({ topic: asked.topic, lines: new Set(linesIn(asked.prompt)) }, resume),
  );
}
const oneModel = (more = {}) => [{ name: 'only', weight: 1, ...more }];

test('requests are portable, reach every line, and part a long history at its entries', async () => {
  const { url, requests } = await startAbleGateway(LONG);
  const { resume } = await parse(LONG, { gateway: { url }, models: oneModel() });

  const keywords = (schema) => [
    ...Object.keys(schema),
    ...Object.values({ ...schema.properties, ...(schema.items && [schema.items]) }).flatMap(keywords),
  ];
  const portable = ['type', 'properties', 'required', 'additionalProperties', 'items', 'enum', 'maxItems', 'maxLength'];
  expect(portable).toEqual(
    expect.arrayContaining(requests.flatMap(({ body }) => keywords(body.response_format.json_schema.schema))),
  );
  for (const { body } of requests)
    expect(body).toMatchObject({
      messages: [{ role: 'user' }],
      stream: true,
      temperature: 0,
      max_tokens: expect.any(Number),
    });
  expect(new Set(requests.flatMap(({ prompt }) => linesIn(prompt))).size).toBe(LONG.split('\n').length);
  expect(
    requests
      .filter(({ topic }) => topic === 'work')
      .map(({ prompt }) => prompt.match(/Dispatcher,/g).length)
      .toSorted((a, b) => a - b),
  ).toEqual([2, 2, 3]);
  expect(resume.work.map(({ bullets, title }) => [bullets.length, title.votes.length])).toEqual(
    YEARS.map(() => [8, 2]),
  );
});

test.each([
  ['is known to be too long for the context', { contextTokens: 1024 }, () => undefined],
  ['overflows the context', {}, () => refused(400, "This model's maximum context length is 512 tokens.")],
  ['is silently truncated', {}, () => streamed('{"work": []}', { promptTokens: 1024 })],
])('a text that %s is split, and nothing is cut', async (_, settings, fault) => {
  const text = LONG.replaceAll('informed in', `informed ${'and again '.repeat(14)}in`);
  const { url, requests } = await startAbleGateway(text, ({ prompt }) => (prompt.length > 3200 ? fault() : undefined));
  const { resume, problems } = await parse(text, { gateway: { url }, models: oneModel(settings) });
  expect(requests.filter(({ topic }) => topic === 'work').length).toBeGreaterThan(3);
  expect([problems, resume.work.map(({ title }) => title.votes.length)]).toEqual([[], YEARS.map(() => 2)]);
});

test('a section that is missing gets the whole resume', async () => {
  const text = 'Ines Holloway\nines@example.org\nExperience\nWelder, Harrow Tank, 2019 - 2022';
  const { url, requests } = await startAbleGateway(text);
  await parse(text, { gateway: { url }, models: oneModel() });
  expect(linesIn(requests.find(({ topic }) => topic === 'education').prompt)).toEqual([0, 1, 2, 3]);
});

test('a job that the segmenting took for free text is reported, asked about again and found', async () => {
  const document = await readDocument(readFileSync(DEMO_PDF), host);
  const { resume, segments } = readResume(document, model);
  const wrong = { ...segments(), work: { lines: segments().work.lines.filter((line) => line < 12), isSure: true } };
  const reading = { resume: { ...resume, work: resume.work.slice(0, 1) }, segments: () => wrong };
  const { url } = await startGateway(({ topic, prompt }) => {
    if (topic === 'rest') return { department: 'sales', misplaced: [{ kind: 'work', from: 13, to: 16 }] };
    return topic === 'work' ? { work: RIGHT.work.work.filter(({ company }) => prompt.includes(company)) } : undefined;
  });
  const result = await new Election(document, reading, parseSettings({ gateway: { url } }), {}).run();
  expect(values(result.resume.work[1])).toMatchObject({
    title: 'Supply Chain Analyst',
    bullets: ['Built the weekly demand forecast'],
  });
});

test('a model is not asked about a field on which its weight is 0', async () => {
  const { url, requests } = await startGateway();
  await parseDemo(withPreset(parseSettings({ gateway: { url } }), 'specialists'));
  expect(requests.map((each) => `${each.topic} ${each.model.split('-')[0]}`).toSorted()).toEqual([
    'contact gemma',
    'education phi',
    'rest gemma',
    'skills llama',
    'work llama',
  ]);
});

test('under the preset for small models, they cannot overrule the reader or add to it without all agreeing', async () => {
  const wrong = { contact: { name: 'Logistics Manager' }, skills: { skills: ['Route'] } };
  const { url } = await startGateway(({ model: name, topic }) =>
    topic === 'contact' || name !== 'llama-3.1-8b-instruct' ? wrong[topic] : undefined,
  );
  const { resume } = await parseDemo(withPreset(parseSettings({ gateway: { url } }), 'small'));
  expect(values(resume)).toEqual({ ...values((await parseDemo()).resume), lostSkills: ['Route'] });
});

test('the published method asks each model once, waits for all, and goes to the arbiter on any difference', async () => {
  const reply = rightReply({ topic: 'all' }, (await parseDemo()).resume);
  const [manager, analyst] = reply.experience;
  const gateway = await startGateway(({ model: name }) =>
    name.startsWith('llama') ? { ...reply, experience: [{ ...manager, title: 'Manager' }, analyst] } : reply,
  );
  const gemini = await startGemini(() => ({ exists: true, entry: RIGHT.work.work[0] }));
  const early = [];
  const settings = withPreset(
    parseSettings({ gateway: { url: gateway.url }, gemini: { url: gemini.url, key: 'k' } }),
    'paper',
  );
  const { resume } = await parseDemo(settings, { onProgress: (result) => early.push(result.resume.basics.name) });

  expect([gateway.requests.length, gemini.requests.length]).toEqual([3, 1]);
  expect(early.filter(({ settled, votes }) => settled || votes.length > 1)).toEqual([]);
  expect(resume.work[0].bullets[1].votes).toHaveLength(4);
  expect(values(resume.work)).toEqual(values((await parseDemo()).resume.work));
  expect(values(resume.education)).toMatchObject([{ start: '2013', end: '2017' }]);
});

test('a value settles as soon as the slowest model cannot change it, and the user can stop the rest', async () => {
  const { url } = await startGateway(({ model: name }) => (name.startsWith('llama') ? () => {} : undefined));
  const stop = new AbortController();
  const onProgress = ({ resume, waiting }) =>
    waiting === 5 && resume.basics.name.settled && resume.work[0].title.settled && stop.abort();
  const { answered, problems } = await parseDemo({ gateway: { url } }, { onProgress, signal: stop.signal });
  expect([answered, problems]).toEqual([
    ['phi-4', 'gemma-2-9b-it'],
    ['The vote was stopped before every model had replied.'],
  ]);
});

test("a vote stops at once, even while another resume's requests hold every connection", async () => {
  const { url, requests } = await startGateway(() => () => {});
  const [first, second] = [new AbortController(), new AbortController()];
  const holding = parseDemo({ gateway: { url } }, { signal: first.signal });
  await expect.poll(() => requests.length, { timeout: 20_000 }).toBe(6);
  const onProgress = () => setTimeout(() => second.abort());
  const { problems } = await parseDemo({ gateway: { url } }, { onProgress, signal: second.signal });
  expect([problems, requests.length]).toEqual([['The vote was stopped before every model had replied.'], 6]);
  first.abort();
  await holding;
});

test('kept replies are not asked for again, unless the text differs', async () => {
  const { url, requests } = await startAbleGateway(LONG);
  const [settings, replies] = [{ gateway: { url }, models: oneModel() }, {}];
  await parse(LONG, settings, { replies });
  requests.length = 0;
  await parse(LONG, settings, { replies });
  await parse(LONG.replace('Routing', 'Rigging'), settings, { replies });
  expect(requests.map(({ topic }) => topic)).toEqual(['skills']);
});

test('a page with no text asks no model', async () => {
  const { url, requests } = await startGateway();
  await expect(parse(' \n \n', { gateway: { url } })).rejects.toThrow(/no text|empty/);
  expect(requests).toEqual([]);
});
