import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { demoSite } from '@/demo/server';
import { startBareBrowser } from '../support/bare-browser';
import { startServer } from '../support/extension';
import { startGateway } from '../support/scripted-server';

async function startVote(script) {
  const [browser, gateway] = [await startBareBrowser(), await startGateway(script)];
  await browser.setUp({ gateway: { url: gateway.url } });
  const url = `${await startServer(demoSite)}/candidate.html`;
  await browser.open(url);
  const openPopup = () => browser.clickToolbarButton(url);
  const popupText = async () => (await openPopup()).evaluate('document.body.innerText');
  await expect.poll(popupText, { timeout: 20_000 }).toMatch(/\b3 replies to come/);
  return { browser, gateway, openPopup, popupText };
}

test('a reply that takes 90 seconds arrives with the popup closed', { timeout: 150_000 }, async () => {
  const replied = setTimeout(95_000);
  const { gateway, openPopup, popupText } = await startVote(({ topic }) => (topic === 'work' ? replied : undefined));
  await (await openPopup()).close();
  await replied;
  await expect.poll(popupText, { timeout: 10_000 }).toContain('Voted on by phi-4');
  expect(gateway.requests).toHaveLength(15);
});

test('a worker that is stopped in mid-parse goes on, and asks only what had no reply', async () => {
  let isHeld = true;
  const { browser, gateway, popupText } = await startVote(({ topic }) =>
    topic === 'work' && isHeld ? () => {} : undefined,
  );
  isHeld = false;
  await browser.stopWorker();
  await expect.poll(popupText, { timeout: 20_000 }).toMatch(/Voted on by phi-4.*interrupted the vote/);
  expect(gateway.requests.slice(15).map(({ topic }) => topic)).toEqual(['work', 'work', 'work']);
});
