import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { connect, constants } from 'node:http2';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { parseSettings } from '@/core/ensemble/settings';
import { folderWith, mslef } from '../support/cli';
import { DEMO_PDF } from '../support/resumes';
import { startGateway, stoppedGateway } from '../support/scripted-server';

const KEY = 'team-key';
const NAMES = parseSettings({}).models.map(({ name }) => name);
const read = (name) => readFileSync(`gateway/compose/${name}`, 'utf8');

test.skipIf(process.platform === 'win32').each([
  ['an adapter', { 'adapters/phi-4/adapter_config.json': '{}' }, /^--lora-modules=phi-4=.*adapters\/phi-4$/],
  ['the stock model', {}, /^--served-model-name=phi-4$/],
])("%s alone is served under the model's name", (_, files, naming) => {
  const folder = folderWith({ ...files, vllm: '#!/bin/sh\nprintf "%s\\n" "$@"' });
  chmodSync(join(folder, 'vllm'), 0o755);
  const script = read('serve.sh').replaceAll('/adapters', join(folder, 'adapters'));
  const env = { PATH: `${folder}:${process.env.PATH}` };
  const output = execFileSync('sh', ['-c', script, 'serve.sh', 'phi-4', 'microsoft/phi-4', '--more'], { env });
  const args = output.toString().trim().split('\n').slice(1);
  expect([...args.slice(0, 2), args.at(-1)]).toEqual(['serve', 'microsoft/phi-4', '--more']);
  expect(args.filter((arg) => arg.includes('=phi-4'))).toEqual([expect.stringMatching(naming)]);
});

/** The real configuration, with local paths and ports, in front of the servers at `urls`. */
async function startProxy(urls) {
  const folder = folderWith();
  const [pem, config] = [join(folder, 'tls.pem'), join(folder, 'haproxy.cfg')];
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -keyout -';
  writeFileSync(pem, execFileSync('openssl', request.split(' '), { stdio: 'pipe' }));
  const { host } = new URL(await stoppedGateway());
  const hosts = urls.map((url) => new URL(url).host);
  writeFileSync(
    config,
    read('haproxy.cfg')
      .replace(':8443', host)
      .replace('/run/secrets', folder)
      .replace('/usr/local/etc/haproxy', resolve('gateway/compose'))
      .replace(/\w+:8000/g, () => hosts.shift()),
  );
  const proxy = spawn('haproxy', ['-db', '-f', config], { env: { ...process.env, GATEWAY_KEY: KEY } });
  onTestFinished(() => void proxy.kill());
  let log = '';
  for (const stream of [proxy.stdout, proxy.stderr]) stream.on('data', (chunk) => (log += chunk));
  const session = await vi.waitFor(
    async () => (await once(connect(`https://${host}`, { ca: readFileSync(pem) }), 'connect'))[0],
    { timeout: 15_000 },
  );
  session.on('error', () => {});
  onTestFinished(() => session.destroy());

  function open(path, body?, headers = { authorization: `Bearer ${KEY}` }) {
    const stream = session.request({ ':method': body ? 'POST' : 'GET', ':path': path, ...headers });
    return body ? stream.end(JSON.stringify(body)) : stream;
  }
  async function send(...args: Parameters<typeof open>) {
    const stream = open(...args);
    const [headers] = await once(stream, 'response');
    return `${headers[':status']} ${await text(stream)}`;
  }
  return { url: `https://${host}/v1`, pem, open, send, log: () => log };
}

const chat = (model, padding = '') => ({ messages: [{ role: 'user', content: `${padding}JSON: {"name"}` }], model });

describe.skipIf(spawnSync('haproxy', ['-v']).error)('the proxy', () => {
  test('routes a vote by model, and logs neither the resume nor the key', async () => {
    const servers = await Promise.all(NAMES.map(() => startGateway()));
    const { url, pem, log } = await startProxy(servers.map((server) => server.url));
    const env = { MSLEF_GATEWAY_KEY: KEY, NODE_EXTRA_CA_CERTS: pem };
    const { status, stdout, stderr } = await mslef(['parse', '--gateway', url, DEMO_PDF], env);
    expect([status, stderr]).toEqual([0, '']);
    for (const name of NAMES) expect(stdout).toContain(name);
    expect(servers.map(({ requests }) => requests.map(({ model }) => model))).toEqual(
      NAMES.map((name) => Array(5).fill(name)),
    );
    await expect.poll(() => log().match(/ 200 /g)).toHaveLength(15);
    expect(log()).not.toMatch(/Marisol|Quillfeather|team-key/);
  });

  test('answers over HTTP/2, only with the key, and says what is wrong', async () => {
    const server = await startGateway();
    const { send } = await startProxy([server.url, server.url, await stoppedGateway()]);
    for (const authorization of [undefined, 'Bearer ', 'Bearer team', `Bearer ${KEY}s`, `Basic ${KEY}`]) {
      expect(await send('/v1/models', undefined, { authorization })).toMatch(/^401/);
      expect(await send('/v1/chat/completions', chat(NAMES[0]), { authorization })).toMatch(/^401/);
    }
    expect(await send('/metrics')).toMatch(/^404.*No such path/);
    expect(await send('/v1/chat/completions', chat('other'))).toMatch(/^404.*No such model/);
    expect(await send('/v1/chat/completions', chat(NAMES[2]))).toMatch(/^503.*starting/);
    expect(server.requests).toEqual([]);

    expect(JSON.parse((await send('/v1/models')).slice(4)).data.map(({ id }) => id)).toEqual(NAMES);
    expect(await send('/v1/chat/completions', chat(NAMES[1], 'word '.repeat(30_000)))).toMatch(/^200 data:/);
  });

  test('streams a reply as it comes, and hangs up on the model when the client does', async () => {
    let reply;
    const { url } = await startGateway(() => (response) => (reply = response.writeHead(200)).write('data: first\n\n'));
    const stream = (await startProxy([url, url, url])).open('/v1/chat/completions', chat(NAMES[0]));
    expect(String(await once(stream, 'data'))).toBe('data: first\n\n');
    stream.close(constants.NGHTTP2_CANCEL);
    await expect.poll(() => reply.destroyed, { timeout: 10_000 }).toBe(true);
  });
});
