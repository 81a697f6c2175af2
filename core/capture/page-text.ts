import { isShown } from '../page/shown';
import { findPeriods } from '../resume/dates';
import { sectionOpenedBy } from '../resume/headings';

const MAIN_SECTIONS = new Set(['work', 'education', 'skills']);
const FURNITURE = 'nav, aside, footer, [role=navigation], [role=banner], [role=complementary]';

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

/** A resume with no element of its own shares one with the site's menus, and starts at its title. */
function withoutFurniture(part: HTMLElement, heading: Node): string {
  if (!part.matches('body, main, form')) return part.innerText;
  const furniture = [...part.querySelectorAll<HTMLElement>(FURNITURE)].filter((element) => !element.contains(heading));
  const text = furniture.reduce((rest, element) => rest.replace(element.innerText, ''), part.innerText);
  const titles = [...part.querySelectorAll<HTMLElement>('h1')].filter(
    (title) => title.compareDocumentPosition(heading) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  return text.slice(Math.max(0, text.indexOf(titles.at(-1)?.innerText ?? '')));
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
