import '@/components/theme.css';
import { render } from 'preact';
import { browser } from 'wxt/browser';
import { Popup } from '@/components/popup/popup';

const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
if (tab?.id !== undefined) render(<Popup tabId={tab.id} />, document.body);
