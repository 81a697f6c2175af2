import { findDates } from '../resume/dates';
import { sectionOpenedBy } from '../resume/headings';

const CORE_SECTIONS = new Set(['work', 'education', 'skills']);

/** The text of the smallest part of the page that holds a whole resume. Forms share its headings, and are not one. */
export function findResumeText(): string | undefined {
  const headings = findHeadings();
  for (const heading of headings) {
    for (let part = heading.parentElement; part; part = part.parentElement) {
      if (part.querySelector('form input:not([type=hidden])') || part.closest('form')) break;
      if (isWholeResume(part.innerText)) return part.innerText;
    }
  }
  return undefined;
}

function findHeadings(): Node[] {
  const walker = document.createTreeWalker(document.body ?? document, NodeFilter.SHOW_TEXT);
  const headings: Node[] = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const opensHistory = node.nodeValue
      ?.split('\n')
      .some((line) => /^(?:work|education)$/.test(sectionOpenedBy(line.trim()) ?? ''));
    if (opensHistory && node.parentElement?.checkVisibility()) headings.push(node);
  }
  return headings;
}

/** Something before the first heading, which is the name; two of the main sections; and dates, which job adverts lack. */
function isWholeResume(text: string): boolean {
  const lines = text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const sections = lines.map(sectionOpenedBy);
  const found = new Set(sections.filter((section) => section && CORE_SECTIONS.has(section)));
  return !sections[0] && found.size >= 2 && lines.flatMap(findDates).filter(({ text }) => /\d/.test(text)).length >= 2;
}
