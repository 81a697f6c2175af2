import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import './empty.css';

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  isWarning?: boolean;
  children?: ComponentChildren;
}

/** What stands in place of content: why there is none, and what to do next. */
export function Empty({ icon: Icon, title, isWarning, children }: EmptyProps): JSX.Element {
  return (
    <div class="empty">
      <span class={isWarning ? 'emblem warning' : 'emblem'}>
        <Icon size={20} />
      </span>
      <h2>{title}</h2>
      {children}
    </div>
  );
}
