import { useEffect, useRef } from 'preact/hooks';

/** Keys of the whole page, except while the user types or has a menu open. `answer` says whether it took the key. */
export function useKeys(answer: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(answer);
  latest.current = answer;
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const isElsewhere = (event.target as Element).closest('.editor, textarea, select, dialog, [popover]');
      if (!isElsewhere && !event.defaultPrevented && latest.current(event)) event.preventDefault();
    };
    document.addEventListener('keydown', listen);
    return () => document.removeEventListener('keydown', listen);
  }, []);
}

export const MODIFIER = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl';
