import '@/components/theme.css';
import { render } from 'preact';
import { Review } from '@/components/review/review';

render(<Review />, document.body);
