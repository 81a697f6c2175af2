import { type Browser, browser } from 'wxt/browser';
import { type Candidate, candidateSchema } from '../capture/candidate';
import { textOfFrame } from './page-text';
import { pointAt } from './tabs';
import { saveVacancy } from './vacancy-store';

const ENTRIES = [
  { id: 'link', title: 'Read the linked resume', contexts: ['link'], targetUrlPatterns: ['*://*/*'] },
  { id: 'selection', title: 'Read the selection as a resume', contexts: ['selection'] },
  { id: 'vacancy', title: 'Use the selection as the job description', contexts: ['selection'] },
] satisfies Browser.contextMenus.CreateProperties[];

export async function createContextMenu(): Promise<void> {
  await browser.contextMenus.removeAll();
  for (const entry of ENTRIES) browser.contextMenus.create(entry);
}

/** A click in the menu grants the tab, as one on the toolbar button does, and the popup takes it from there. */
export async function answerContextMenu(
  click: Browser.contextMenus.OnClickData,
  tab?: Browser.tabs.Tab,
): Promise<void> {
  const { menuItemId, linkUrl, frameId, selectionText = '' } = click;
  if (tab?.id === undefined) return;
  const { id: tabId, url } = tab;
  // The browser's copy of the selection has lost its line ends, so it is for frames that cannot be read.
  const selected = async (): Promise<string> => (await textOfFrame(tabId, frameId).catch(() => '')) || selectionText;
  const point = (part: Partial<Candidate>): Promise<void> =>
    pointAt(tabId, url, candidateSchema.parse({ key: 'pointed', label: '', context: '', ...part }));

  if (menuItemId === 'link') await point({ route: 'link', url: linkUrl });
  else if (menuItemId === 'selection') await point({ route: 'selection', text: await selected() });
  else await Promise.all([selected().then(saveVacancy), pointAt(tabId, url)]);
  await browser.action.openPopup();
}
