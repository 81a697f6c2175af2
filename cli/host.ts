import { readFile } from 'node:fs/promises';
import type { Host } from '../core/document/document';
import { ASSET_PATHS } from './assets';

export const host: Host = { loadAsset: async (name) => new Uint8Array(await readFile(ASSET_PATHS[name])).buffer };
