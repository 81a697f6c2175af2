import '@/components/theme.css';
import '@/components/popup/frame.css';
import { browser } from 'wxt/browser';
import { toWorker } from '@/core/extension/messages';

const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
if (tab?.id !== undefined) {
  // The worker reads the resume while the views load, so this script imports as little as it can.
  const opening = toWorker.sendMessage('open', { tabId: tab.id });
  const { showPopup } = await import('@/components/popup/popup');
  showPopup(tab.id, opening);
}

// Firefox would leave the popup open over the review page, or over any other tab that it is not about.
if (import.meta.env.FIREFOX) browser.tabs.onActivated.addListener(() => window.close());
