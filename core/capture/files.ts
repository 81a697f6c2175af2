import { isShown } from '../page/shown';
import { fold, singleSpaced } from '../resume/text';
import type { Candidate } from './candidate';
import { kindOf } from './choose';
import { nameIn } from './file-name';
import { allIn, type Root } from './roots';
import { fileShownBy } from './viewer-url';

type Viewer = HTMLIFrameElement | HTMLEmbedElement | HTMLObjectElement;

const FETCHABLE = /^(?:https?|blob|data):/;
/** A web page or a picture is a resume only where the page says so. */
const DOCUMENT = /\.(?:pdf|docx?|rtf|odt|txt)\b/i;
const ATTACHMENT = /attach|download|document|\bfiles?\b|\/content\/|^blob:/i;
/** Following a link can do more than fetch a file, so one that names no file must say in every word that it only shows one. */
const ONLY_SHOWS =
  /^(?:(?:view|open|show|preview|download|the|my|original|attached|attachment|file|document|pdf|resume|cv|lebenslauf|anzeigen|herunterladen|voir|telecharger|le|ver|descargar)\b ?)+$/;
const ACTION =
  /\b(?:del(?:ete)?|remove|destroy|discard|archive|reject|request|share|send|loschen|supprimer|eliminar)(?![a-z])/;
const LONGEST_CONTEXT = 160;

/** Files that were chosen in the page's upload inputs. */
export function findUploads(roots: Root[]): { candidate: Candidate; file: File }[] {
  return allIn<HTMLInputElement>(roots, 'input[type=file]').flatMap((input, i) =>
    [...(input.files ?? [])].map((file) => {
      const context = singleSpaced(
        `${input.labels?.[0]?.textContent ?? ''} ${input.ariaLabel ?? ''} ${input.name} ${input.id}`,
      );
      // What a box is for counts before what the file is called.
      const label = kindOf({ label: context, context: '' }) === 'other' ? context : file.name;
      return { file, candidate: { route: 'upload' as const, key: `upload ${i} ${file.name}`, label, context } };
    }),
  );
}

export function findViewers(roots: Root[]): Candidate[] {
  return allIn<Viewer>(roots, 'iframe, embed, object')
    .filter(isShown)
    .flatMap((viewer) => {
      const inside = 'contentDocument' in viewer ? viewer.contentDocument : null;
      // A frame that has moved on to the next candidate's file keeps its first address as an attribute.
      const address = inside && FETCHABLE.test(inside.URL) ? inside.URL : 'data' in viewer ? viewer.data : viewer.src;
      const named = fileShownBy(address);
      const url = named ?? address;
      // Another origin's frame does not say where it is now, so one that links can load into is left to those links.
      const mayHaveMoved =
        !inside &&
        viewer.getAttribute('name') &&
        allIn(roots, `[target="${CSS.escape(viewer.getAttribute('name') ?? '')}"]`).length > 0;
      if (!FETCHABLE.test(url) || mayHaveMoved) return [];
      const label = singleSpaced(`${nameIn(url)} ${viewer.title}`);
      const type = inside?.contentType ?? ('type' in viewer ? viewer.type : '');
      const isFile = type
        ? !/html|svg|video|audio/.test(type)
        : DOCUMENT.test(nameIn(url)) || url.startsWith('blob:') || kindOf({ label, context: '' }) === 'resume';
      return named || isFile
        ? { route: 'viewer' as const, key: url.split('#')[0] ?? url, label, context: '', url }
        : [];
    });
}

export function findLinks(roots: Root[]): Candidate[] {
  return allIn<HTMLAnchorElement>(roots, 'a[href]').flatMap((link) => {
    if (typeof link.href !== 'string' || !FETCHABLE.test(link.href)) return [];
    const url = fileShownBy(link.href) ?? link.href;
    const words = singleSpaced(`${link.textContent} ${link.title} ${link.ariaLabel ?? ''} ${link.download}`);
    const label = DOCUMENT.test(words) ? words : singleSpaced(`${words} ${nameIn(url)}`);
    const isNamedFile = DOCUMENT.test(label) || link.hasAttribute('download');
    const address = url.replace(/^https?:\/\/[^/]+/, '');
    const says = singleSpaced(fold(words).replace(/[^a-z]+/g, ' '));
    // A folder called "archive" is no action, and neither is a word in a file's own name.
    const verbs = fold(
      `${words.replace(/.*\.\w{3,4}\b/, '')} ${nameIn(url) ? (address.split('?')[1] ?? '') : address}`,
    ).replaceAll('_', ' ');
    if (
      !(isNamedFile || (ATTACHMENT.test(address) && ONLY_SHOWS.test(says))) ||
      ACTION.test(verbs) ||
      /^(?:delete|remove) /.test(says) ||
      !isShown(link)
    )
      return [];
    const candidate = { route: 'link' as const, key: url.split('#')[0] ?? url, label, context: rowOf(link), url };
    return isNamedFile || kindOf(candidate) === 'resume' ? candidate : [];
  });
}

/** The text of the largest short part of the page that has this link and no other file's. */
function rowOf(link: HTMLAnchorElement): string {
  let context = '';
  for (
    let part = link.parentElement;
    part && part.textContent.length < 10 * LONGEST_CONTEXT;
    part = part.parentElement
  ) {
    const text = singleSpaced(part.innerText);
    const hasOtherFile = [...part.querySelectorAll('a')].some(
      (other) => other.href !== link.href && DOCUMENT.test(other.textContent + other.href),
    );
    if (text.length > LONGEST_CONTEXT || hasOtherFile || part.localName === 'body') break;
    context = text;
    if (part.matches('tr, li')) break;
  }
  return context;
}
