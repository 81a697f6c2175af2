import { browser } from 'wxt/browser';
import { z } from 'zod';

/** The text that is selected in a frame, with its line ends, or else that of the frame's main part. */
export async function textOfFrame(tabId: number, frameId = 0): Promise<string> {
  const [frame] = await browser.scripting.executeScript({
    target: { tabId, frameIds: [frameId] },
    func: () =>
      getSelection()?.toString().trim() ||
      (document.querySelector<HTMLElement>('main, [role=main]') ?? document.body).innerText,
  });
  return z.string().parse(frame?.result);
}
