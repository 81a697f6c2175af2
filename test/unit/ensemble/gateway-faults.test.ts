import { expect, test } from 'vitest';
import { parseDemo, values } from '../../support/resumes';
import { refused, RIGHT, startGateway, stoppedGateway, streamed } from '../../support/scripted-server';

test.each([
  ['a wrong key', refused(401, 'Invalid API key'), /Invalid API key.*Check the gateway's key/],
  ['an unknown model', refused(404, 'No such model'), /No such model.*Check the model's name/],
  ['a server error', refused(500, 'Out of memory'), /500 Out of memory/],
  ['a reply at its length limit', streamed('{"name": "Mar', { finish: 'length' }), /stopped early \(length\)/],
  ['a stream that is cut', streamed('{}', { finish: null }), /cut off/],
  ['a stream that stalls', (response) => response.writeHead(200).write('\n'), /within 1 s/],
  ['a model in a loop', streamed(`{"skills": [${'"SQL", '.repeat(40)}`, { finish: null }), /repeating itself/],
  ['a web page', (response) => response.end('<html>Sign in</html>'), /sent no reply stream/],
  ['a refused origin', refused(403, 'Forbidden'), /403.*OLLAMA_ORIGINS/],
  ['a long pause', refused(429, 'Quota', { 'retry-after': '600' }), /Quota.*pause of 600 s/],
  [
    'a context that nothing fits',
    refused(400, 'The request exceeds the available context size'),
    /Raise its context length/,
  ],
  ['a filtered reply', streamed('', { finish: 'content_filter' }), /stopped early \(content_filter\)/],
  [
    'a dropped connection',
    (response) => response.writeHead(200).write('data: {"choices"', () => response.destroy()),
    /cut off/,
  ],
  ['broken JSON', streamed('{"name": "Marisol", }'), /not the JSON/],
  [
    'JSON of the wrong types',
    streamed('{"name": [], "skills": 4, "work": {}, "education": true, "department": {}}'),
    /not the JSON/,
  ],
  ['prose', streamed('I cannot help with that.'), /not the JSON/],
  ['JSON about something else', streamed('{"answer": 42}'), /not the JSON/],
])('%s gives the on-device result and its cause', async (_, fault, cause) => {
  const { url } = await startGateway(() => fault);
  const { resume, answered, problems } = await parseDemo({ gateway: { url, timeoutSeconds: 1 } });
  expect(values(resume)).toEqual(values((await parseDemo()).resume));
  expect([answered, problems]).toEqual([[], [expect.stringMatching(cause)]]);
});

test('a gateway that is down is named', async () => {
  const url = await stoppedGateway();
  const { resume, problems } = await parseDemo({ gateway: { url }, reader: { weight: 0 } });
  expect(resume.basics.name.value).toBe('Marisol Tenbrook');
  expect(problems).toEqual([expect.stringContaining(`${url} could not be reached`)]);
});

test('with one model down the others still vote, also from inside a code fence', async () => {
  const { url } = await startGateway(({ model, topic }) =>
    model === 'phi-4' ? refused(503, 'Loading') : streamed(`\`\`\`json\n${JSON.stringify(RIGHT[topic])}\n\`\`\``),
  );
  const { resume, answered, problems } = await parseDemo({ gateway: { url } });
  expect(answered).toEqual(['gemma-2-9b-it', 'llama-3.1-8b-instruct']);
  expect(problems).toEqual([expect.stringMatching(/^phi-4: .*503/)]);
  expect(resume.basics.department.value).toBe('SALES');
});

test('with two models down the third still votes, and the others are not asked on and on', async () => {
  const { url, requests } = await startGateway(({ model }) =>
    model === 'phi-4' ? undefined : refused(404, 'No such model'),
  );
  const { answered, problems } = await parseDemo({ gateway: { url, connections: 1 } });
  expect([answered, problems, requests.length]).toEqual([
    ['phi-4'],
    [expect.stringMatching(/^gemma-2-9b-it, llama-3.1-8b-instruct: /)],
    7,
  ]);
});

const ONE = { models: [{ name: 'only', weight: 1 }] };

test('a request that is rate-limited is sent again after the pause that the server asks for', async () => {
  const times = [];
  const { url } = await startGateway(({ topic }) =>
    topic === 'work' && times.push(Date.now()) === 1 ? refused(429, 'Slow down', { 'retry-after': '2' }) : undefined,
  );
  expect((await parseDemo({ gateway: { url }, ...ONE })).problems).toEqual([]);
  expect(times[1] - times[0]).toBeGreaterThanOrEqual(1990);
});

test('a request is sent three times at most', async () => {
  const { url, requests } = await startGateway(() => refused(502, 'Bad gateway'));
  await parseDemo({ gateway: { url }, ...ONE });
  expect(requests.filter(({ topic }) => topic === 'work')).toHaveLength(3);
});

test('a server that refuses the schema is asked for plain JSON, and its reason is shown', async () => {
  const { url } = await startGateway(({ body }) =>
    body.response_format?.type === 'json_schema'
      ? refused(400, 'This response_format type is unavailable now')
      : undefined,
  );
  const { resume, problems } = await parseDemo({ gateway: { url }, ...ONE });
  expect([resume.basics.name.votes.length, problems]).toEqual([
    2,
    [expect.stringContaining('This response_format type is unavailable now')],
  ]);
});

test('line numbers out of range cost that model its vote on the description alone', async () => {
  const { url } = await startGateway(({ topic }) =>
    topic === 'work' ? { work: RIGHT.work.work.map((job) => ({ ...job, from: 90, to: 400 })) } : undefined,
  );
  const { resume, problems } = await parseDemo({ gateway: { url }, ...ONE });
  expect([resume.work[0].title.votes.length, resume.work[0].bullets.length]).toEqual([2, 2]);
  expect(problems).toEqual([expect.stringContaining('line numbers were not in its text')]);
});

test('one connection that is reset costs nothing', async () => {
  let resets = 1;
  const { url } = await startGateway(() => (resets-- > 0 ? (response) => response.destroy() : undefined));
  expect(await parseDemo({ gateway: { url }, ...ONE })).toMatchObject({ problems: [], isPartial: false });
});

test('a request for a long pause holds back the other requests too', async () => {
  const { url, requests } = await startGateway(() => refused(429, 'Quota', { 'retry-after': '60' }));
  await parseDemo({ gateway: { url, connections: 1 }, ...ONE });
  expect(requests).toHaveLength(1);
});

test('a reply of another shape takes nothing away, and one that is all invented is reported', async () => {
  const replies = { contact: { name: RIGHT.contact.name, contact: RIGHT.contact }, skills: { skills: ['Juggling'] } };
  const { url } = await startGateway(({ topic }) => replies[topic]);
  const { resume, problems } = await parseDemo({ gateway: { url }, ...ONE });
  expect([resume.basics.email.value, problems]).toEqual([
    RIGHT.contact.email,
    [expect.stringContaining('not in the resume')],
  ]);
});
