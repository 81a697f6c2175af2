import { expect, test } from 'vitest';
import { parseDemo, values } from '../support/resumes';
import { refused, RIGHT, startGateway, stoppedGateway, streamed } from '../support/scripted-server';

test.each([
  ['a wrong key', refused(401, 'Invalid API key'), /Invalid API key.*Check the gateway's key/],
  ['an unknown model', refused(404, 'No such model'), /No such model.*Check the model's name/],
  ['a server error', refused(500, 'Out of memory'), /500 Out of memory/],
  ['a reply at its length limit', streamed('{"name": "Mar', { finish: 'length' }), /stopped early \(length\)/],
  ['a stream that is cut', streamed('{}', { finish: null }), /cut off/],
  ['a stream that stalls', (response) => response.writeHead(200).write('\n'), /within 1 s/],
  ['a model in a loop', streamed(`{"skills": [${'"SQL", '.repeat(40)}`, { finish: null }), /repeating itself/],
  ['a web page', (response) => response.end('<html>Sign in</html>'), /sent no reply stream/],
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
