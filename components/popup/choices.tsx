import { FileText } from 'lucide-preact';
import type { JSX } from 'preact';
import type { TabView } from '@/core/extension/messages';
import './choices.css';

interface ChoicesProps {
  offered: TabView['offered'];
  onChoose: (key: string) => void;
}

export function Choices({ offered, onChoose }: ChoicesProps): JSX.Element | null {
  if (offered.length === 0) return null;
  return (
    <ul class="choices">
      {offered.map(({ key, label, context }) => (
        <li key={key}>
          <button class="secondary" onClick={() => onChoose(key)}>
            <FileText size={16} />
            <span>
              {label || 'Unnamed file'}
              <small>{context.replace(label, '')}</small>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
