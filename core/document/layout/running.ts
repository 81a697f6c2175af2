import type { Fragment } from './fragments';
import { LONGEST_ROW, type Page, rowsOf } from './page';

const MARGIN_SHARE = 0.1;
const PAGE_NUMBER =
  /^[-–\s]*\d\d?(?: ?\/ ?\d\d?)?[-–\s]*$|\b(?:page|seite|p[áa]gina) ?\d\d?\b|[-–|] \d\d? ?\/ ?\d\d?$/i;
/** This form is a page number even where a short page leaves it far above the margin. */
const PAGE_COUNT = /^(?:page|seite|p[áa]gina) \d\d? (?:of|von|sur|de) \d\d?$/i;
const CONTACT = /@|\d[\d ().-]{7,}\d|linkedin\.com/i;

/**
 * The pages' fragments without page numbers and repeated headers and footers. The first page keeps its header, which
 * is often the only place with the name. Contact details from a footer are set aside for the document's end.
 */
export function withoutRunningText(fragments: Fragment[][], pages: Page[]): { body: Fragment[]; footer: Fragment[] } {
  const margins = fragments.flatMap((onPage, i) => inMargins(onPage, pages[i]?.height ?? 0));
  const pagesWith = new Map<string, number>();
  for (const fragment of margins) pagesWith.set(keyOf(fragment), (pagesWith.get(keyOf(fragment)) ?? 0) + 1);

  const dropped = new Set<Fragment>();
  const footer = new Map<string, Fragment>();
  for (const fragment of margins) {
    const repeats =
      (pagesWith.get(keyOf(fragment)) ?? 0) >= Math.max(2, pages.length - 1) || repeatsOpening(fragment, fragments);
    const isFirstHeader = fragment.page === 1 && fragment.top < (pages[0]?.height ?? 0) / 2;
    const hasContact = CONTACT.test(fragment.text);
    if (isFirstHeader ? !hasContact && PAGE_NUMBER.test(fragment.text) : repeats || PAGE_NUMBER.test(fragment.text)) {
      dropped.add(fragment);
      if (hasContact) footer.set(keyOf(fragment), fragment);
    }
  }
  const body = fragments.flat().filter((fragment) => !dropped.has(fragment) && !PAGE_COUNT.test(fragment.text));
  return { body, footer: [...footer.values()].filter(({ text }) => !body.some((other) => other.text === text)) };
}

/** A later page's header that has the name again, well above that page's text. */
function repeatsOpening(fragment: Fragment, fragments: Fragment[][]): boolean {
  const { text, page, top, bottom, size, heading } = fragment;
  if (page === 1 || heading || !fragments[0]?.slice(0, 6).some((opening) => opening.text === text)) return false;
  return (fragments[page - 1] ?? []).every(
    (other) => Math.abs(other.top - top) < size || other.top > bottom + 1.5 * size,
  );
}

/** The same words at the same height, whatever the page number in them. */
function keyOf({ text, top, pageTop }: Fragment): string {
  return `${Math.round((top - pageTop) / 3)} ${text.replace(/(?<![\d/.-])\d\d?(?![\d/.-])/g, '')}`;
}

function inMargins(fragments: Fragment[], height: number): Fragment[] {
  const margin = MARGIN_SHARE * height;
  const header = rowsOf(fragments.filter(({ top, pageTop }) => top - pageTop < margin)).slice(0, 3);
  const footer = rowsOf(fragments.filter(({ bottom, pageTop }) => bottom - pageTop > height - margin)).slice(-2);
  return [...header, ...footer].flatMap((row) => row.slice(0, LONGEST_ROW));
}
