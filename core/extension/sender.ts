import { type Browser, browser } from 'wxt/browser';
import type { z } from 'zod';

/** A message's data, if it is well formed and comes from one of the extension's own pages. */
export function checked<T>(
  schema: z.ZodType<T>,
  { data, sender }: { data: unknown; sender: Browser.runtime.MessageSender },
): T {
  if (!sender.url?.startsWith(browser.runtime.getURL('/'))) throw new Error('Only the extension may send this.');
  return schema.parse(data);
}
