import { browser } from 'wxt/browser';
import { defineBackground } from 'wxt/utils/define-background';
import { resetBadge } from '@/core/extension/badge';
import { answerContextMenu, createContextMenu } from '@/core/extension/context-menu';
import { purgeFiles } from '@/core/extension/file-store';
import { listenForFills } from '@/core/extension/filling/worker';
import { listenForPopup } from '@/core/extension/head-start';
import { resumeInterruptedJobs } from '@/core/extension/jobs';
import { listenToPages } from '@/core/extension/listen';
import { hideSettingsFromPages } from '@/core/extension/settings-store';
import { forgetTab, reopenPopup } from '@/core/extension/tabs';

export default defineBackground(() => {
  void hideSettingsFromPages();
  resetBadge();
  void resumeInterruptedJobs();
  void purgeFiles();

  browser.runtime.onInstalled.addListener(({ reason }) => {
    void createContextMenu();
    // This can come seconds after the install, when taking the focus would close a popup that the user has opened.
    if (reason === 'install') void browser.tabs.create({ url: '/options.html', active: false });
  });
  // The listener alone makes the browser start the worker, which purges the last session's files.
  browser.runtime.onStartup.addListener(() => {});
  browser.contextMenus.onClicked.addListener((click, tab) => void answerContextMenu(click, tab));
  browser.permissions.onAdded.addListener(() => void reopenPopup());
  browser.tabs.onRemoved.addListener((tabId) => void forgetTab(tabId));

  if (!import.meta.env.FIREFOX) listenForPopup();
  listenToPages();
  listenForFills();
});
