import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { browser } from 'wxt/browser';
import { askToReachServices, mayReachServices } from '@/core/extension/services';
import type { Setup } from '@/core/extension/settings-store';

const FAULTS = {
  policy:
    "Your organisation's policy has a wrong value, so resumes are read on this device alone. Tell your administrator:",
  stored: 'Your saved settings could not be read, so these are the defaults. Update MSLEF, or save to replace them:',
};

export function Notices({ setup: { settings, policy, fault } }: { setup: Setup }): JSX.Element {
  const [hasAccess, setHasAccess] = useState(true);
  // A policy cannot grant access to its gateway: that takes the user's click.
  useEffect(() => {
    const look = (): void => void mayReachServices(settings).then(setHasAccess);
    look();
    browser.permissions.onAdded.addListener(look);
    return () => browser.permissions.onAdded.removeListener(look);
  }, [settings]);

  return (
    <div class="notices">
      {fault && (
        <p class="notice danger" role="alert">
          {FAULTS[fault.source]} {fault.message}
        </p>
      )}
      {fault?.source !== 'policy' && Object.keys(policy).length > 0 && (
        <p class="notice managed">Your organisation manages some of these settings. They are marked, and locked.</p>
      )}
      {!hasAccess && (
        <p class="notice warning">
          The browser has not yet let MSLEF reach the addresses below.
          <button type="button" class="secondary small" onClick={() => void askToReachServices(settings)}>
            Allow access
          </button>
        </p>
      )}
    </div>
  );
}
