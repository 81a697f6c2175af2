import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { Browser, getInstalledBrowsers, install } from '@puppeteer/browsers';
import { PUPPETEER_REVISIONS } from 'puppeteer-core/internal/revisions.js';

const CACHE = join(import.meta.dirname, '../.cache/browsers');
const COMMANDS = ['chromium', 'google-chrome', 'google-chrome-stable', 'microsoft-edge', 'chromium-browser'];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_PROGRAMS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

export const isRoot = process.getuid?.() === 0;

/** The path of a Chrome, Chromium or Edge. One is installed if the machine has none. */
export async function findBrowser(): Promise<string> {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, which does not exist.`);
  return (
    chosen || (findOnSystem() ?? (await getInstalledBrowsers({ cacheDir: CACHE }))[0]?.executablePath ?? getBrowser())
  );
}

function findOnSystem(): string | undefined {
  const { PATH = '', PROGRAMFILES, 'PROGRAMFILES(X86)': PROGRAMFILES_X86, LOCALAPPDATA } = process.env;
  return [
    ...COMMANDS.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command))),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...WINDOWS_PROGRAMS.flatMap((program) =>
      [PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA].flatMap((folder) => (folder ? join(folder, program) : [])),
    ),
  ].find((path) => existsSync(path));
}

async function getBrowser(): Promise<string> {
  // Ubuntu has this file too, but its chromium package is only a pointer to a snap.
  if (
    isRoot &&
    existsSync('/etc/debian_version') &&
    execSync('. /etc/os-release; echo $ID').toString().trim() === 'debian'
  ) {
    console.log("No Chrome, Chromium or Edge was found. Installing Debian's chromium package.");
    execSync('apt-get update -qq && apt-get install -qq --no-install-recommends chromium fonts-liberation', {
      stdio: ['ignore', 'ignore', 'inherit'],
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
    return '/usr/bin/chromium';
  }
  console.log(`No Chrome, Chromium or Edge was found. Downloading Chrome for Testing to ${CACHE}.`);
  try {
    return (await install({ browser: Browser.CHROME, buildId: PUPPETEER_REVISIONS.chrome, cacheDir: CACHE }))
      .executablePath;
  } catch (cause) {
    throw new Error('Chrome for Testing could not be downloaded. Install a browser, or set CHROME_PATH to one.', {
      cause,
    });
  }
}
