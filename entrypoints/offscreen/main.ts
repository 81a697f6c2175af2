import { toOffscreen, toWorker } from '@/core/extension/messages';
import { recognise } from '@/core/extension/ocr';

toOffscreen.onMessage('recognise', ({ data: { id, base64, language } }) =>
  recognise(
    Uint8Array.fromBase64(base64),
    language,
    (share) => void toWorker.sendMessage('ocrProgress', { id, share }),
  ),
);
