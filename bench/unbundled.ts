import { pathToFileURL } from 'node:url';
import { tsImport } from 'tsx/esm/api';

// These find the build and the demo site from their own place, so they stay out of the bundle.
const unbundled = <T>(path: string): Promise<T> => tsImport(pathToFileURL(path).href, import.meta.url);

export const { closePopup, Driver, OFFLINE, settled, textOf } =
  await unbundled<typeof import('../demo/driver')>('demo/driver.ts');
export const { demoSite, serve } = await unbundled<typeof import('../demo/server')>('demo/server.ts');
