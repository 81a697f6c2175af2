import { type Browser, browser } from 'wxt/browser';
import { type Candidate, sentFileSchema } from '../capture/candidate';
import { download } from '../capture/download';
import { DocumentError } from '../document/document';
import { mayReach } from './hosts';
import type { Input } from './jobs';
import { toPage } from './messages';

type Fetched = Input | { blockedUrl: string };

/** The page fetches what it may, with its own cookies. The worker fetches the rest, once its host has been allowed. */
export async function fetchCandidate(candidate: Candidate, tabId: number): Promise<Fetched> {
  // The byte-order mark leaves no doubt about the encoding.
  if (candidate.text !== undefined) return { bytes: new TextEncoder().encode(`\uFEFF${candidate.text}`) };

  const { sent, url } = await fetchInPage(candidate, tabId);
  return sent ? { bytes: Uint8Array.fromBase64(sent.base64), fileName: sent.name } : fetchInWorker(url, false);
}

/** The file in a tab that takes no script. Firefox's PDF viewer is one, and Chromium's is not. */
export async function fetchSealedTab(tabId: number): Promise<Fetched> {
  const { url = '' } = await browser.tabs.get(tabId);
  if (import.meta.env.FIREFOX && /^https?:/.test(url)) return fetchInWorker(url, true);
  throw new Error('The browser does not let extensions read this page. Drop the file here, or choose it.');
}

async function fetchInWorker(url: string, isOnScreen: boolean): Promise<Fetched> {
  if (!(await mayReach(url))) return { blockedUrl: url };
  const file = await download(url, isOnScreen).catch((error: unknown) => {
    throw error instanceof TypeError
      ? new DocumentError(
          `The resume could not be fetched from ${new URL(url).hostname}. Download it, and drop it here.`,
        )
      : error;
  });
  return { bytes: new Uint8Array(await file.arrayBuffer()), fileName: file.name };
}

/** A failed fetch does not say where it was redirected to, and that is the host to ask for. The browser's log does. */
async function fetchInPage(candidate: Candidate, tabId: number) {
  let url = candidate.url?.split('#')[0] ?? '';
  const follow = (redirect: Browser.webRequest.OnBeforeRedirectDetails): void => {
    if (redirect.url === url) url = redirect.redirectUrl;
  };
  browser.webRequest.onBeforeRedirect.addListener(follow, { urls: ['http://*/*', 'https://*/*'], tabId });
  try {
    const sent = sentFileSchema
      .nullable()
      .parse(await toPage.sendMessage('fetchFile', candidate, { tabId, frameId: 0 }));
    return { sent, url };
  } finally {
    browser.webRequest.onBeforeRedirect.removeListener(follow);
  }
}
