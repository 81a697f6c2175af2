import { render } from 'preact';
import { Options } from '@/components/options';
import { loadSettings } from '@/core/extension/settings-store';
import '@/components/theme.css';

render(<Options saved={await loadSettings()} />, document.body);
