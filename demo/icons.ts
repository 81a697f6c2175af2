import { readFile } from 'node:fs/promises';
import { launch } from 'puppeteer-core';
import { findBrowser, isRoot } from './find-browser';

// Draws public/icon.svg at each size that the browser wants. It takes no SVG for an extension's icon.
const svg = await readFile('public/icon.svg', 'utf8');
const browser = await launch({ executablePath: await findBrowser(), args: isRoot ? ['--no-sandbox'] : [] });
const page = await browser.newPage();
for (const size of [16, 32, 48, 128]) {
  // The Web Store asks for a margin around the largest.
  await page.setContent(`<body style="display: grid; margin: ${size === 128 ? 16 : 0}px">${svg}`);
  await page.setViewport({ width: size, height: size });
  await page.screenshot({ path: `public/icon-${size}.png`, omitBackground: true });
}
await browser.close();
