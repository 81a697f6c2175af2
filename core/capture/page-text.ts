import { isShown } from '../page/shown';
import { findPeriods } from '../resume/dates';
import { sectionOpenedBy } from '../resume/headings';
import { allIn, type Root } from './roots';

const MAIN_SECTIONS = new Set(['work', 'education', 'skills']);
const FURNITURE = 'nav, aside, footer, [role=navigation], [role=banner], [role=complementary]';
const NOTES = /(?:^|[^a-z])(?:notes?|comments?|activity|feedback)(?:$|[^a-z])/i;
const NOTES_HEADING =
  /^(?:recruiter(?:['’]s)? |internal |team )?(?:notes|comments|activity|feedback)(?: \(\d+\))?:?$/im;

/** The text of the smallest part of the page that holds a whole resume. Forms share its headings, and are not one. */
export function findResumeText(page: Document): string | undefined {
  const tried = new Set<Element>();
  for (const heading of findHeadings(page)) {
    for (let part = heading.parentElement; part && !tried.has(part); part = part.parentElement) {
      tried.add(part);
      if (part.querySelectorAll('input:not([type=hidden], [type=search]), select').length > 2) break;
      if (isWholeResume(part.innerText)) return withoutFurniture(part, heading);
    }
  }
  return undefined;
}

function findHeadings(page: Document): Node[] {
  const walker = page.createTreeWalker(page.body ?? page, NodeFilter.SHOW_TEXT);
  const headings: Node[] = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const sections = node.nodeValue?.split('\n').map((line) => sectionOpenedBy(line.trim())) ?? [];
    const opensHistory = sections.includes('work') || sections.includes('education');
    if (opensHistory && node.parentElement && isShown(node.parentElement)) headings.push(node);
  }
  return headings;
}

/**
 * A part's text without the recruiter's notes. A resume with no element of its own also shares one with the site's
 * menus, and starts at its title.
 */
function withoutFurniture(part: HTMLElement, heading: Node): string {
  const isWholePage = part.matches('body, main, form');
  const isNotes = (element: Element): boolean =>
    NOTES.test(`${element.id} ${element.getAttribute('class')} ${element.ariaLabel}`);
  const furniture = [...part.querySelectorAll<HTMLElement>('*')].filter(
    (element) => (isNotes(element) || (isWholePage && element.matches(FURNITURE))) && !element.contains(heading),
  );
  const text = textWithout(part, furniture);
  const titles = [...part.querySelectorAll<HTMLElement>('h1')].filter(
    (title) => title.compareDocumentPosition(heading) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  const start = isWholePage ? Math.max(0, text.indexOf(titles.at(-1)?.innerText ?? '')) : 0;
  return text.slice(start).split(NOTES_HEADING)[0] ?? '';
}

function textWithout(node: Node, unwanted: Element[]): string {
  if (node.nodeType === Node.TEXT_NODE) return node.nodeValue ?? '';
  const element = node as HTMLElement;
  if (unwanted.includes(element) || !element.checkVisibility?.()) return '';
  if (!unwanted.some((each) => element.contains(each))) return element.innerText ?? '';
  return [...element.childNodes].map((child) => textWithout(child, unwanted)).join('\n');
}

/** Resumes that were pasted into the page's text boxes. */
export function findTypedResumes(roots: Root[]): string[] {
  return allIn<HTMLTextAreaElement>(roots, 'textarea')
    .filter((box) => isWholeResume(box.value) && isShown(box))
    .map(({ value }) => value);
}

/** Something before the first heading, which is the name; two of the main sections; and dates, which job adverts lack. */
function isWholeResume(text: string): boolean {
  const lines = text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const sections = lines.map(sectionOpenedBy);
  const found = new Set(sections.filter((section) => section && MAIN_SECTIONS.has(section)));
  return !sections[0] && found.size >= 2 && lines.flatMap(findPeriods).some(({ end }) => end);
}
