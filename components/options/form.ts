import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Settings } from '@/core/ensemble/settings';

/** What every section of the page works on. Paths are dotted, such as `gateway.url`. */
export interface Form {
  draft: Settings;
  /** `change` gets a copy of the whole draft, so a setting that no control shows is kept. */
  edit: (change: (draft: Settings) => unknown) => void;
  /** An administrator has set this, or a part of it, or the whole that it is part of. */
  isLocked: (path: string) => boolean;
  errorAt: (path: string) => string | undefined;
  /** The draft as settings. If it has a wrong value, this marks it and throws. */
  check: () => Settings;
  /** Says how an action went, in the bar at the foot of the page. */
  report: (action: () => Promise<string>) => void;
}

export const FormContext = createContext(undefined as unknown as Form);

export const useForm = (): Form => useContext(FormContext);
