import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { expect, onTestFinished, vi } from 'vitest';
import { textOf } from '@/demo/driver';
import { findBrowser } from '@/demo/find-browser';
import { folderWith } from './cli';
import { startBrowser } from './extension';
import { RIGHT } from './scripted-server';

export const STORED_1 = JSON.parse(readFileSync('test/samples/settings-1.json', 'utf8'));

/** The right replies about the connection test's sample, and otherwise about the demo's resume. */
export function rightForSample({ topic, prompt }) {
  if (topic === 'ruling') return { exists: true, entry: { title: 'Archivist', company: 'Larkspur Library' } };
  return prompt.includes('Odile') ? { name: 'Odile Varnhagen', email: null, phone: null } : RIGHT[topic];
}

export const input = (page, label) => page.locator(`input::-p-aria(${label})`);
export const press = (page, text) => page.locator(`button::-p-text(${text})`).click();
export const statusOf = (page) => expect.poll(() => textOf(page, '[role=status]'), { timeout: 15_000 });
export const storedIn = async (page) => (await page.evaluate(() => chrome.storage.local.get('settings'))).settings;

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  for (const value of ['light', 'dark']) {
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
    const { violations } = await page.evaluate(() => window.axe.run());
    expect(violations.map(({ id, nodes }) => [value, id, nodes.map(({ html }) => html)])).toEqual([]);
  }
}

/** In a mount namespace of its own, a browser sees a policy folder that no other process does. */
const isolated = (folder) => [
  '--map-root-user',
  '--mount',
  'sh',
  '-c',
  `mount --bind ${folder} /etc/chromium && exec "$0" "$@"`,
];

export async function canSetPolicy() {
  try {
    execFileSync('unshare', [...isolated(folderWith()), 'true'], { stdio: 'ignore' });
    return (await findBrowser()).endsWith('/chromium');
  } catch {
    return false;
  }
}

export async function startBrowserWithPolicy(policy) {
  // An unpacked extension's id is a hash of its path, in the letters a to p.
  const hash = createHash('sha256').update(realpathSync('.output/chrome-mv3')).digest('hex').slice(0, 32);
  const id = hash.replace(/./g, (digit) => String.fromCharCode(97 + parseInt(digit, 16)));
  const etc = folderWith({
    'policies/managed/mslef.json': JSON.stringify({ '3rdparty': { extensions: { [id]: policy } } }),
  });
  const words = ['unshare', ...isolated(etc), await findBrowser()].map((word) => `'${word}'`);
  const launcher = join(folderWith({ browser: `#!/bin/sh\nexec ${words.join(' ')} "$@"\n` }), 'browser');
  chmodSync(launcher, 0o755);
  vi.stubEnv('CHROME_PATH', launcher);
  onTestFinished(() => void vi.unstubAllEnvs());
  return startBrowser();
}
