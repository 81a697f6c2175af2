import type { JSX } from 'preact';
import { exposedHostOf } from '@/core/ensemble/ask/plain-http';
import type { Service } from '@/core/extension/policy';
import { Lock } from './controls';
import { useForm } from './form';

/** The opt-in, shown only for an address that needs it. */
export function PlainHttp({ service }: { service: Service }): JSX.Element | null {
  const { draft, edit, isLocked } = useForm();
  const host = exposedHostOf(draft[service].url);
  const path = `${service}.allowHttpTo`;
  if (!host) return null;
  return (
    <div class="notice warning consent">
      <input
        type="checkbox"
        role="switch"
        id={path}
        aria-describedby={`${path}-hint`}
        checked={draft[service].allowHttpTo === host}
        disabled={isLocked(path)}
        onChange={({ currentTarget }) =>
          edit((next) => (next[service].allowHttpTo = currentTarget.checked ? host : ''))
        }
      />
      <div>
        <label for={path}>Allow plain HTTP to {host}</label>
        <Lock path={path} />
        <p id={`${path}-hint`}>
          Anyone on the network between you and it can read the resumes and the key. While this is off, nothing is sent.
        </p>
      </div>
    </div>
  );
}
