import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { browser } from 'wxt/browser';
import { Section } from './controls';

export function Start({ hasGateway }: { hasGateway: boolean }): JSX.Element {
  const [isPinned, setIsPinned] = useState(false);
  useEffect(() => {
    const look = (): void => void browser.action.getUserSettings().then(({ isOnToolbar }) => setIsPinned(isOnToolbar));
    look();
    browser.action.onUserSettingsChanged.addListener(look);
  }, []);

  return (
    <Section id="start" intro="MSLEF needs no set-up. Without a gateway, it reads resumes on this device alone.">
      <ol class="card steps">
        <li>
          <h3>Try it on a sample</h3>
          <p class="quiet">See a fictional resume beside its fields, and where each value came from.</p>
          <a class="button" href="/review.html?sample" target="_blank">
            Open the sample
          </a>
        </li>
        <li class={isPinned ? 'done' : undefined}>
          <h3>Pin it to the toolbar</h3>
          <p class="quiet">
            It is under the puzzle piece. Click it on a resume to read it, then on a form to fill it in. Its bookmark
            button keeps your own resume for later applications.
          </p>
        </li>
        <li class={hasGateway ? 'done' : undefined}>
          <h3>Let models vote</h3>
          <p class="quiet">
            {hasGateway ? (
              'Your gateway is set. Test it whenever a model fails to answer.'
            ) : (
              <>
                Optional. Use your team's gateway, or start one with <code>mslef gateway</code>.
              </>
            )}
          </p>
          <a class="button secondary" href="#gateway">
            {hasGateway ? 'Go to the gateway' : 'Set up a gateway'}
          </a>
        </li>
      </ol>
    </Section>
  );
}
