import type { Word } from './layout/page';

export const OCR_LANGUAGES = ['eng', 'deu', 'fra', 'spa'] as const;
export type OcrLanguage = (typeof OCR_LANGUAGES)[number];

export type Asset = 'pdfium.wasm' | `${string}.weights`;

/** What differs between the extension and the command line. */
export interface Host {
  loadAsset(name: Asset): Promise<ArrayBuffer>;
  /** The words in an image, measured in pixels. `onProgress` gets the share that is done. */
  recognise(image: Uint8Array, language: OcrLanguage, onProgress: (share: number) => void): Promise<Word[]>;
}

/** How far OCR has come, from 0 to 1. Nothing else is slow enough to need it. */
export type OnProgress = (share: number) => void;
