import type { Settings } from '../settings';
import { ModelError } from './failure';

/** `URL` writes every spelling of an IP address in one way. */
const THIS_MACHINE = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

/** The host of an address that others on the network could listen in on, or '' for any other address. */
export function exposedHostOf(url: string): string {
  if (!URL.canParse(url)) return '';
  const { protocol, hostname } = new URL(url);
  return protocol === 'http:' && !THIS_MACHINE.test(hostname) ? hostname : '';
}

type Address = Pick<Settings['gateway'], 'url' | 'allowHttpTo'>;

export const isRefused = ({ url, allowHttpTo }: Address): boolean =>
  allowHttpTo !== undefined && !['', allowHttpTo].includes(exposedHostOf(url));

export function refusePlainHttp(address: Address): void {
  if (!isRefused(address)) return;
  throw new ModelError(
    `Nothing was sent to ${exposedHostOf(address.url)}, because plain HTTP is not encrypted. Use https, or allow plain HTTP in the options.`,
    'give up on the model',
  );
}
