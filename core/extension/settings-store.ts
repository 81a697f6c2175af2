import { browser } from 'wxt/browser';
import { exposedHostOf } from '../ensemble/ask/plain-http';
import { parseSettings, type Settings } from '../ensemble/settings';
import { lockedBy, type Policy, SERVICES, withPolicy } from './policy';

export interface Setup {
  /** The user's own, under the administrator's. */
  settings: Settings;
  policy: Policy;
  /** What could not be read, and why. The defaults stand in for it. */
  fault?: { source: 'policy' | 'stored'; message: string };
}

export async function loadSetup(): Promise<Setup> {
  const [{ settings: stored }, policy] = await Promise.all([browser.storage.local.get('settings'), loadPolicy()]);
  let own = open({});
  let fault: Setup['fault'];
  try {
    own = open(stored);
  } catch (error) {
    fault = { source: 'stored', message: (error as Error).message };
  }
  try {
    return { settings: withPolicy(own, policy), policy, fault };
  } catch (error) {
    // The user's own gateway may be the very thing that the policy was meant to replace.
    return { settings: open({}), policy, fault: { source: 'policy', message: (error as Error).message } };
  }
}

/** Where there is no policy, Firefox fails and does not give an empty one. */
const loadPolicy = (): Promise<Policy> =>
  browser.storage.managed.get().catch((error: Error) => {
    if (/manifest not found/i.test(error.message)) return {};
    throw error;
  });

export const loadSettings = async (): Promise<Settings> => (await loadSetup()).settings;

/** Settings from before there was an opt-in go on using the plain-HTTP address that their user saved. */
function open(stored: unknown): Settings {
  const settings = parseSettings(stored ?? {});
  for (const service of SERVICES) settings[service].allowHttpTo ??= exposedHostOf(settings[service].url);
  return settings;
}

/** Local storage, because synced storage would carry the keys to the browser vendor's servers. */
export async function saveSettings(settings: Settings, policy: Policy): Promise<void> {
  const [own, locked] = [structuredClone(settings), lockedBy(policy)];
  for (const service of SERVICES) {
    // What an administrator grants ends with the policy.
    for (const name of ['key', 'allowHttpTo'] as const)
      own[service][name] = locked.includes(`${service}.${name}`) ? '' : (own[service][name] ?? '');
  }
  await browser.storage.local.set({ settings: own });
}

/** Local and managed storage are open to content scripts unless they are told otherwise, which Firefox cannot be. */
export async function hideSettingsFromPages(): Promise<void> {
  const { local, managed } = browser.storage;
  await Promise.all([local, managed].map((area) => area.setAccessLevel?.({ accessLevel: 'TRUSTED_CONTEXTS' })));
}
