import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { browser } from 'wxt/browser';
import { SECTIONS } from './controls';

/** The last section that has reached the upper third of the window. */
function sectionInView(): string | undefined {
  const isAtEnd = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  const line = isAtEnd ? innerHeight : innerHeight / 3;
  return [...document.querySelectorAll('section')].findLast((each) => each.getBoundingClientRect().top < line)?.id;
}

export function Navigation(): JSX.Element {
  const [current = 'start', setCurrent] = useState<string>();
  useEffect(() => {
    window.onscroll = () => setCurrent(sectionInView());
  }, []);
  return (
    <nav aria-label="Sections">
      <p class="brand">
        <img src="/icon.svg" alt="" width="24" height="24" />
        <b>MSLEF</b> <span class="quiet">{browser.runtime.getManifest().version}</span>
      </p>
      {Object.entries(SECTIONS).map(([id, title]) => (
        <a key={id} href={`#${id}`} aria-current={id === current ? 'location' : undefined}>
          {title}
        </a>
      ))}
    </nav>
  );
}
