import { send } from '@/core/capture/download';
import { toWorker } from '@/core/extension/messages';

/** Has a file parsed, and gives its job's id. The progress of a scan is stored under `ticket`. */
export async function giveFile(file: File, ticket: string, signal?: AbortSignal): Promise<string> {
  const sent = await send(file).catch((error: unknown) => {
    throw error instanceof DOMException
      ? new Error('This is a folder, or a file that has been moved or changed. Choose the file again.')
      : error;
  });
  signal?.throwIfAborted();
  return toWorker.sendMessage('parseGiven', { ticket, file: sent });
}
