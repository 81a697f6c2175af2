import { defineExtensionMessaging, type ExtensionMessenger } from '@webext-core/messaging';

export const WORKER_STOPPED = 'The browser stopped MSLEF before it had finished.';
export const PAGE_GONE = 'The page was closed, reloaded or left.';

/** How the browsers, and the library in their place, say that the other end has gone. */
const CUT_OFF = /^No response$|message (?:channel|port) closed|Receiving end does not exist|went out of scope/;

interface Loss {
  /** What the user is told when the other end has gone. */
  cause: string;
  /** A message starts a stopped worker, so one that can do no harm twice is worth sending again. */
  tries?: number;
}

/** Typed messages that fail in words for a person. */
export function defineChannel<Protocol extends object>({ cause, tries = 1 }: Loss): ExtensionMessenger<Protocol> {
  const messenger = defineExtensionMessaging();
  const sendMessage = async (...message: Parameters<typeof messenger.sendMessage>): Promise<unknown> => {
    for (let tried = 1; ; tried++) {
      try {
        return await messenger.sendMessage(...message);
      } catch (error) {
        if (!CUT_OFF.test((error as Error).message)) throw error;
        if (tried === tries) throw new Error(cause, { cause: error });
      }
    }
  };
  return { ...messenger, sendMessage } as ExtensionMessenger<Protocol>;
}
