import type { OnProgress } from '../../core/document/host';
import { readDocument } from '../../core/document/read';
import type { Options } from '../../core/ensemble/election';
import { type FormatName, formatOf } from '../../core/ensemble/formats';
import { parseResume } from '../../core/ensemble/pipeline';
import type { Settings } from '../../core/ensemble/settings';
import { host } from '../host';

/** Plain data, so that it can go to another thread. */
export interface Task {
  file: string;
  bytes: Uint8Array;
  settings: Settings;
  format: FormatName;
  indent: number;
}

export interface Output {
  text: string;
  warnings: string[];
  isPartial: boolean;
}

export async function parseBytes(
  { file, bytes, settings, format, indent }: Task,
  { onScan, ...options }: Options & { onScan?: OnProgress } = {},
): Promise<Output> {
  const document = await readDocument(bytes, host, onScan);
  const result = await parseResume(document, settings, host, options);
  const hidden = document.hidden.length > 0 ? ['Text that a reader cannot see was left out.'] : [];
  return {
    text: formatOf(format, indent).render({ ...result, file, document }),
    warnings: [...hidden, ...result.problems],
    isPartial: result.isPartial,
  };
}
