/** Tells the open pages that everything is being deleted, since they hold keys, lists and files to read of their own. */
const CHANNEL = 'wipe';

type Stage = 'begun' | 'done';

export function announceWipe(stage: Stage): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(stage);
  channel.close();
}

/** Gives the function that stops listening. */
export function onWipe(stage: Stage, listener: () => unknown): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => data === stage && listener();
  return () => channel.close();
}
