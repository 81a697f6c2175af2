import type { HiddenReason, HiddenText } from '../../document';
import { checkLimit } from '../../limits';
import type { Run } from '../../line';
import { blendsIn, SMALLEST_LEGIBLE_SIZE } from '../../visibility';
import type { Fill, Span } from '../blocks';

export interface Surroundings {
  /** What may be behind the text. */
  grounds: Fill[];
  hidden?: HiddenReason;
}

const DINGBATS = /^(?:wingdings|webdings|zapf ?dingbats)/i;
/** These fonts draw a word, such as "phone", as an icon. */
const ICON_WORDS = /^material (?:icons|symbols)/i;
const LINK = /^(?:https?:\/\/|mailto:|tel:|(?:[a-z\d-]{1,63}\.){1,4}(?:com|org|net|io|dev|me)(?:\/|$))/i;
/** Word hides these labels around a form that was pasted from the web. */
const FORM_EDGE = /^(?:Top|Bottom) of Form$/;

/** Decides what a person sees, and gathers the visible links and the hidden text on the way. */
export class Sight {
  readonly links = new Set<string>();
  /** By their text, since a header is stored once for each kind of page. */
  readonly hidden = new Map<string, HiddenText>();
  #characters = 0;

  /** The visible runs of a paragraph, line by line. */
  see(spans: Span[], around: Surroundings): Run[][] {
    const lines: Run[][] = [[]];
    const unseen: HiddenText[] = [];
    let last: HiddenText | undefined;
    for (const span of spans) {
      this.#characters += span.text.length;
      checkLimit('characters', this.#characters);
      const reason = around.hidden ?? whyHidden(span, around.grounds);
      if (span.link && LINK.test(span.link) && !reason) this.links.add(span.link);
      if (reason && last?.reason === reason) last.text += span.text;
      else if (reason) unseen.push((last = { text: span.text, reason }));
      else if (span.text.trim()) last = undefined;
      else if (last) last.text += span.text;

      const { size, bold, italic } = span;
      (reason ? spaceTaken(span.text, reason) : glyphs(span)).split('\n').forEach((text, i) => {
        if (i > 0) lines.push([]);
        if (text) lines.at(-1)?.push({ text, size, bold, italic });
      });
    }
    for (const { text, reason } of unseen) this.#report(text.replace(/\s+/g, ' ').trim(), reason);
    return lines;
  }

  /** White dots and underscores are a way to make space, and hide nothing. */
  #report(text: string, reason: HiddenReason): void {
    if (/[\p{L}\p{N}]/u.test(text) && !FORM_EDGE.test(text)) this.hidden.set(text, { text, reason });
  }
}

function whyHidden({ hidden, size, colour, fill, text }: Span, grounds: Fill[]): HiddenReason | undefined {
  // The colour and size of text do not apply to a picture.
  if (hidden || !text) return hidden;
  if (size !== undefined && size < SMALLEST_LEGIBLE_SIZE) return 'tiny';
  const blends = colour && (fill ? [fill] : grounds).every((ground) => ground !== 'varied' && blendsIn(colour, ground));
  return blends ? 'background colour' : undefined;
}

/** Text that is merely invisible still keeps its neighbours apart. */
function spaceTaken(text: string, reason: HiddenReason): string {
  return reason === 'marked as hidden' ? '' : text.replace(/[^\t\n]+/g, ' ');
}

/** A symbol font draws pictures for letters. Moved to the private use area, they are cleaned like any other icon. */
function glyphs({ text, font = '' }: Span): string {
  if (ICON_WORDS.test(font)) return text.replace(/\w+/g, '\t');
  if (!DINGBATS.test(font)) return text;
  return text.replace(/[!-\xFF]/g, (letter) => String.fromCharCode(0xf0_00 + letter.charCodeAt(0)));
}
