import { render } from 'preact';
import { browser } from 'wxt/browser';
import '@/components/theme.css';
import { Options } from '@/components/options/options';
import { loadSetup } from '@/core/extension/settings-store';

async function show(): Promise<void> {
  const setup = await loadSetup();
  render(<Options key={JSON.stringify(setup.policy)} initial={setup} />, document.body);
}

// A policy arrives a moment after the extension is installed, and can change at any time.
browser.storage.managed.onChanged.addListener(() => void show());
await show();
