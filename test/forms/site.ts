import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import sirv from 'sirv';
import { build } from 'vite';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { closePopup, Driver, OFFLINE, pressFill, settled } from '@/demo/driver';
import { serve } from '@/demo/server';

const BUNDLE = join(import.meta.dirname, '../../.output/forms');

/** In each list a wrong answer comes before the right one. */
const LISTS = {
  cities: ['Springfield, Massachusetts, United States', 'Springfield, Illinois, United States'],
  schools: ['University of Michigan - Flint', 'University of Michigan', 'Alder Ridge University'],
  subjects: ['Applied Statistics', 'Statistics', 'Home Economics', 'Economics'],
  codes: ['United States Virgin Islands (+1)', 'United States of America (+1)'],
  slow: [],
};

export async function bundleForms() {
  const input = ['react', 'wizard', 'saved-rows', 'vue', 'shadow'].map((name) =>
    join(import.meta.dirname, `${name}.html`),
  );
  await build({
    root: import.meta.dirname,
    configFile: false,
    logLevel: 'error',
    oxc: { jsx: { runtime: 'automatic', importSource: 'react' } },
    build: { outDir: BUNDLE, emptyOutDir: true, minify: false, rolldownOptions: { input } },
  });
}

/** One browser and one server for a file's tests, with the resume already read. */
export function useSite() {
  const pages = new Map();
  const bundle = sirv(BUNDLE, { dev: true });
  let server;

  async function answer(request, response) {
    const { pathname, searchParams } = new URL(request.url, server.url);
    if (pages.has(pathname)) {
      const type = pathname.endsWith('.pdf') ? 'application/pdf' : 'text/html; charset=utf-8';
      response.writeHead(200, { 'content-type': type }).end(pages.get(pathname));
    } else if (pathname === '/search') {
      const [list, query] = [searchParams.get('list'), searchParams.get('query').toLowerCase()];
      await delay(list === 'slow' ? 1200 : 100);
      response.end(JSON.stringify(LISTS[list].filter((item) => item.toLowerCase().includes(query))));
    } else bundle(request, response);
  }

  const site = {
    driver: undefined,
    /** Names under .test are other origins on the same server. */
    url: (path, host = '127.0.0.1') => `${server.url.replace('127.0.0.1', host)}${path}`,
    /** Serves some markup, and returns its path. */
    publish(html) {
      const path = `/page-${pages.size}`;
      pages.set(path, `<!doctype html>${html}`);
      return path;
    },
    async open(path, host?) {
      const tab = await site.driver.open(site.url(path, host));
      onTestFinished(() => tab.close());
      return tab;
    },
    /** Clicks the toolbar button, then Fill. */
    async fill(tab) {
      const popup = await site.driver.clickToolbarButton(tab);
      return { popup, status: await pressFill(popup) };
    },
  };

  beforeAll(async () => {
    server = await serve((request, response) => void answer(request, response));
    site.driver = await Driver.launch({ args: [OFFLINE] });
    const tab = await site.driver.browser.newPage();
    await tab.setContent(readFileSync(join(import.meta.dirname, 'resume.html'), 'utf8'));
    pages.set('/resume.pdf', await tab.pdf());
    await tab.goto(site.url('/resume.pdf'));
    await closePopup(await settled(await site.driver.clickToolbarButton(tab)));
  });
  afterAll(async () => {
    await site.driver.browser.close();
    server.close();
  });
  return site;
}
