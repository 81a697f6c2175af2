import type { Field } from './schema';

/** Where a value leads. A resume is a stranger's text, so nothing but these four schemes is ever live. */
export function hrefOf(field: Field, value: string): string | undefined {
  // A "?" in an address would let it add recipients.
  if (field === 'email') return `mailto:${value.split('@').map(encodeURIComponent).join('@')}`;
  if (field === 'phone') return `tel:${value.replace(/[^+\d]/g, '')}`;
  const isLink = field === 'linkedin' || field === 'github' || field === 'website';
  return isLink && /^https?:\/\//i.test(value) && URL.canParse(value) ? value : undefined;
}
