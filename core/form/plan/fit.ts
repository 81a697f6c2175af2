import { squash } from '../../resume/text';
import type { Field } from '../field';
import { chooseOption } from '../options';
import type { Answer } from './answer';

/** The first spelling that the field's own rules allow. Nothing is cut short to fit. */
export function spellingFor(
  { spellings }: Answer,
  { kind, type, maxLength = Infinity, pattern }: Field,
): string | undefined {
  if (kind === 'locked') return undefined;
  if (kind === 'select' || kind === 'combobox' || kind === 'tags') return spellings[0];
  return spellings.find(
    (text) => text.length <= maxLength && (type !== 'number' || /^\d+(?:\.\d+)?$/.test(text)) && obeys(text, pattern),
  );
}

function obeys(text: string, pattern: string): boolean {
  try {
    return !pattern || new RegExp(`^(?:${pattern})$`, 'v').test(text);
  } catch {
    // The browser ignores a pattern that does not compile.
    return true;
  }
}

/** Whether a field's value says what the answer says, however the page has formatted it. */
export function agrees(value: string, { spellings, choices }: Answer): boolean {
  if (!value) return false;
  if (spellings.some((text) => bare(text) === bare(value) || isSamePhone(text, value))) return true;
  return choices.length === 1 && choices.some((choice) => chooseOption([value], choice) !== undefined);
}

const bare = (text: string): string =>
  /^[^\s@]+@\S+$/.test(text)
    ? text.toLowerCase()
    : squash(text.replace(/^https?:\/\/(?:www\.)?/, '')).replace(/^0(?=\d$)/, '');

/** With or without its dialling code or its leading zero. */
function isSamePhone(one: string, other: string): boolean {
  if (![one, other].every((text) => /^[+\d\s()./-]+$/.test(text))) return false;
  const [short = '', long = ''] = [one, other]
    .map((text) => text.replace(/\D/g, '').replace(/^0+/, ''))
    .toSorted((a, b) => a.length - b.length);
  return short.length >= 7 && long.endsWith(short) && long.length - short.length <= 3;
}

/** Whether the browser's file picker would offer the file for this box. */
export function accepts({ accept }: Field, { name, type }: { name: string; type: string }): boolean {
  const rules = accept
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  const allows = (rule: string): boolean =>
    rule.includes('/') ? type.startsWith(rule.replace(/\*.*/, '')) : name.toLowerCase().endsWith(rule);
  return rules.length === 0 || rules.some(allows);
}
