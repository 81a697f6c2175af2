import { beforeEach, expect, test, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { isRefused } from '@/core/ensemble/ask/plain-http';
import { parseSettings } from '@/core/ensemble/settings';
import { lockedBy } from '@/core/extension/policy';
import { loadSettings, loadSetup, saveSettings } from '@/core/extension/settings-store';
import STORED_1 from '../samples/settings-1.json';

vi.mock('wxt/browser', async () => ({ browser: (await import('wxt/testing/fake-browser')).fakeBrowser }));
beforeEach(() => fakeBrowser.reset());

const store = (settings) => fakeBrowser.storage.local.set({ settings });
const manage = (policy) => fakeBrowser.storage.managed.set(policy);

test('stored settings of version 1 open whole, and their plain-HTTP gateway stays allowed', async () => {
  await store(STORED_1);
  const { settings, fault } = await loadSetup();
  expect(settings).toMatchObject(STORED_1);
  expect([fault, isRefused(settings.gateway)]).toEqual([undefined, false]);
});

test('saving is no consent to plain HTTP', async () => {
  await saveSettings(parseSettings(STORED_1), {});
  expect(isRefused((await loadSettings()).gateway)).toBe(true);
});

test("a policy's address gets neither the user's key nor the user's consent, and the rest stays", async () => {
  const policy = { gateway: { url: 'http://other.test/v1' }, quorum: 1 };
  await Promise.all([store(STORED_1), manage(policy)]);
  const { gateway, quorum, models } = await loadSettings();
  expect([gateway.key, isRefused(gateway), gateway.timeoutSeconds]).toEqual(['', true, 90]);
  expect([quorum, models]).toEqual([1, STORED_1.models]);
  expect(lockedBy(policy)).toEqual(['gateway.url', 'quorum']);
});

test("a user's own key works with a policy's address", async () => {
  await manage({ gateway: { url: 'https://team.test/v1' } });
  const { settings, policy } = await loadSetup();
  await saveSettings({ ...settings, gateway: { ...settings.gateway, key: 'mine' } }, policy);
  expect((await loadSettings()).gateway).toMatchObject({ url: 'https://team.test/v1', key: 'mine' });
});

test("a policy's key and consent end with it", async () => {
  await manage({ gateway: { url: 'http://gpu.test/v1', key: 'theirs', allowHttpTo: 'gpu.test' } });
  const { settings, policy } = await loadSetup();
  expect(isRefused(settings.gateway)).toBe(false);
  await saveSettings(settings, policy);
  await fakeBrowser.storage.managed.clear();
  expect((await loadSettings()).gateway).toMatchObject({ key: '', allowHttpTo: '' });
});

test.each([
  ['policy', STORED_1, { gateway: { url: 'gateway' } }, /gateway\.url/],
  ['stored', { ...STORED_1, version: 99 }, {}, /version/],
])('with a fault in the %s settings, no gateway is used', async (source, stored, policy, message) => {
  await Promise.all([store(stored), manage(policy)]);
  expect(await loadSetup()).toMatchObject({
    settings: { gateway: { url: '' } },
    fault: { source, message: expect.stringMatching(message) },
  });
});
