import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isRefused } from '@/core/ensemble/ask/plain-http';
import { parseSettings, type Settings } from '@/core/ensemble/settings';
import { lockedBy, withPolicy } from '@/core/extension/policy';
import { askToReachServices, servicesOf } from '@/core/extension/services';
import { loadSetup, saveSettings, type Setup } from '@/core/extension/settings-store';
import { onWipe } from '@/core/extension/wipe-news';
import { Arbiter } from './arbiter';
import { Data } from './data';
import { errorsIn } from './errors';
import { type Form, FormContext } from './form';
import { Gateway } from './gateway';
import { Navigation } from './navigation';
import { Notices } from './notices';
import { Start } from './start';
import { Vote } from './vote';
import './options.css';

export function Options({ initial }: { initial: Setup }): JSX.Element {
  const [setup, setSetup] = useState(initial);
  const [draft, setDraft] = useState(initial.settings);
  const [status, setStatus] = useState({ text: '', isError: false });
  // A value is not called wrong while it is being typed for the first time.
  const [showsErrors, setShowsErrors] = useState(false);
  const errors = showsErrors ? errorsIn(draft) : undefined;
  const locked = lockedBy(setup.policy);
  const isChanged = JSON.stringify(draft) !== JSON.stringify(setup.settings);

  useEffect(() => {
    window.onbeforeunload = isChanged ? (event) => event.preventDefault() : null;
  }, [isChanged]);

  function replace(settings: Settings): void {
    setDraft(settings);
    setStatus({ text: '', isError: false });
  }

  async function reload(): Promise<void> {
    const loaded = await loadSetup();
    setSetup(loaded);
    replace(loaded.settings);
    setShowsErrors(false);
  }

  const form: Form = {
    draft,
    edit(change) {
      const next = structuredClone(draft);
      change(next);
      replace(next);
    },
    isLocked: (path) =>
      setup.fault?.source === 'policy' ||
      locked.some((each) => `${path}.`.startsWith(`${each}.`) || each.startsWith(`${path}.`)),
    errorAt: (path) => errors?.get(path),
    check() {
      const [first] = errorsIn(draft).keys();
      setShowsErrors(first !== undefined);
      const input = document.getElementById(first ?? '');
      input?.closest('details')?.setAttribute('open', '');
      input?.focus();
      return parseSettings(draft);
    },
    report: (action) =>
      void action().then(
        (text) => setStatus({ text, isError: false }),
        (error: Error) => setStatus({ text: `Nothing was changed. ${error.message}`, isError: true }),
      ),
  };

  useEffect(() => onWipe('done', () => form.report(() => reload().then(() => 'Everything was deleted.'))), []);

  async function save(): Promise<string> {
    const settings = form.check();
    const [isAllowed] = await Promise.all([askToReachServices(settings), saveSettings(settings, setup.policy)]);
    await reload();
    if (servicesOf(settings).some(isRefused)) return 'Saved, but nothing is sent until you allow plain HTTP.';
    return isAllowed ? 'Saved.' : 'Saved, but access to the gateway was refused. Save again to be asked again.';
  }

  return (
    <FormContext.Provider value={form}>
      <Navigation />
      <main>
        <h1>Options</h1>
        <Notices setup={setup} />
        <form
          noValidate
          onSubmit={(event) => {
            event.preventDefault();
            form.report(save);
          }}
        >
          <Start hasGateway={setup.settings.gateway.url !== ''} />
          <Gateway />
          <Vote />
          <Arbiter />
          <Data onImport={(settings) => replace(withPolicy(settings, setup.policy))} />
          <div class="card save-bar" data-active={isChanged || status.text !== ''}>
            <p role="status" class={status.isError ? 'error' : undefined}>
              {status.text}
            </p>
            {!status.text && <p class="quiet">{isChanged ? 'You have unsaved changes.' : 'Nothing has changed.'}</p>}
            <button type="button" class="ghost" disabled={!isChanged} onClick={reload}>
              Discard
            </button>
            <button disabled={setup.fault?.source === 'policy'}>Save</button>
          </div>
        </form>
      </main>
    </FormContext.Provider>
  );
}
