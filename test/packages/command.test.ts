import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli';
import { run } from './run';

/** A repository whose one commit is the working tree, since npm installs a git URL's HEAD. */
async function commitWorkingTree() {
  const repository = folderWith();
  const files = await run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(repository, file));
  await run(repository, 'git', 'init');
  await run(repository, 'git', 'add', '--all');
  await run(repository, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.org', 'commit', '-m', 'Test');
  return repository;
}

async function pack() {
  const folder = folderWith();
  const [{ filename }] = JSON.parse(await run('.', 'npm', 'pack', '--json', '--pack-destination', folder));
  return join(folder, filename);
}

test.each([
  ['npm pack', pack],
  ['a git URL', async () => `git+${pathToFileURL(await commitWorkingTree()).href}`],
])('installed from %s, the command reads a PDF and a scan, and has its recipes and notices', async (_, source) => {
  const project = folderWith({ 'package.json': '{}' });
  await run(project, 'npm', 'install', '--prefer-offline', '--no-audit', await source());

  for (const file of ['demo/site/resume.pdf', 'test/samples/scans/resume.pdf']) {
    const json = await run(project, 'node_modules/.bin/mslef', 'parse', '--format', 'jsonresume', resolve(file));
    expect(JSON.parse(json).basics).toMatchObject({ name: 'Marisol Tenbrook', email: 'marisol.tenbrook@example.org' });
  }
  const installed = (file) => readFileSync(join(project, 'node_modules/mslef', file), 'utf8');
  for (const file of ['LICENSE', 'NOTICE', 'gateway/finetune/common.yaml', 'gateway/finetune/requirements.txt'])
    expect(installed(file)).toBe(readFileSync(file, 'utf8'));
  expect(installed('dist/THIRD-PARTY-LICENSES.txt')).toMatch(/^commander \d[^]*^PDFium$[^]*^zod \d/m);
});
