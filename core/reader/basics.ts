import type { Document } from '../document/document';
import { findEmails } from '../resume/emails';
import { linkFieldOf, normaliseLink } from '../resume/links';
import { hasStrangeLabel, isLabelledOtherwise, normalisePhone } from '../resume/phones';
import type { BasicField, Claim, Resume } from '../resume/schema';
import { justAfter, justBefore, singleSpaced } from '../resume/text';
import { readName } from './name';
import type { LineRole } from './roles';
import { claimOf, sourceOf, type Span } from './tagging';
import type { TokenType } from './tokens';
import type { View } from './view';

type Basics = Resume<Claim>['basics'];

/** The target of a link is exact, but it may be anyone's. */
const LINK_TARGET_CONFIDENCE = 0.8;
/** A contact detail outside the contact section is still most often the candidate's, unless it is a referee's. */
const STRAY_SHARE = 0.7;

export function readBasics(spans: Span[], view: View, roles: LineRole[], document: Document): Basics {
  const basics: Basics = { name: readName(spans, view, roles) };
  for (const span of spans.toSorted((a, b) => b.chance - a.chance)) {
    if (span.tag !== 'name') basics[span.tag as BasicField] ??= claimOf(span);
  }
  const found = (type: TokenType, normalise: (text: string) => string): Claim[] =>
    regular(type, view, roles, normalise);
  const targets = document.links.map((link) => ({ value: link, confidence: LINK_TARGET_CONFIDENCE }));
  const behind = (scheme: string, read: (rest: string) => string | undefined): Claim | undefined => {
    const target = targets.find(({ value }) => value.startsWith(scheme));
    const value = target && read(target.value.slice(scheme.length));
    return value ? { ...target, value } : undefined;
  };
  basics.email = found('email', singleSpaced)[0] ?? behind('mailto:', (rest) => findEmails(rest)[0]);
  basics.phone = found('phone', normalisePhone)[0] ?? behind('tel:', normalisePhone);

  // A link in a description is an employer's or a project's, and one behind a word could be too.
  const shown = found('link', normaliseLink).filter(
    ({ value, source }) => linkFieldOf(value) === 'linkedin' || roles[source?.line ?? 0]?.role === 'contact',
  );
  for (const link of [...shown, ...targets.filter(({ value }) => linkFieldOf(value) !== 'website')]) {
    const field = linkFieldOf(link.value);
    if (field) basics[field] ??= link;
  }
  basics.summary = readSummary(view, roles);
  return basics;
}

/** The tokens of a type that may be the candidate's own, those in the contact section and with no strange label first. */
function regular(type: TokenType, view: View, roles: LineRole[], normalise: (text: string) => string): Claim[] {
  const ranked = view.lines
    .filter(({ tokens }) => tokens.some((token) => token.type === type))
    .flatMap(({ tokens, number, source }) => {
      const hasEmail = tokens.some((token) => token.type === 'email');
      return tokens.flatMap((token) => {
        if (token.type !== type) return [];
        const label = type === 'phone' ? justBefore(source.text, token.start) : '';
        if (isLabelledOtherwise(label)) return [];
        const [inContact = 0, inReferences = 0] = [
          roles[number]?.chanceOf(['contact']),
          roles[number]?.chanceOf(['references']),
        ];
        // Any long number can look like a phone, so a stray one needs an address beside it.
        const canStray = type !== 'phone' || hasEmail || /^\(?\+/.test(justAfter(source.text, token.start));
        const chance = inContact + (canStray ? STRAY_SHARE * (1 - inContact - inReferences) : 0);
        const words = sourceOf([token], view);
        const rank = 2 * Number(roles[number]?.role === 'contact') - Number(hasStrangeLabel(label));
        return chance > 0.4 ? { rank, claim: { value: normalise(words.text), source: words, confidence: chance } } : [];
      });
    });
  return ranked.toSorted((a, b) => b.rank - a.rank).map(({ claim }) => claim);
}

function readSummary(view: View, roles: LineRole[]): Claim | undefined {
  const first = roles.findIndex(({ role }) => role === 'summary');
  if (first < 0) return undefined;
  let last = first;
  while (roles[last + 1]?.role === 'summary') last++;
  const text = view.lines
    .slice(first, last + 1)
    .map(({ source }) => source.text)
    .join('\n');
  const chance = Math.min(...[first, last].map((line) => roles[line]?.chanceOf(['summary']) ?? 0));
  return claimOf({ source: { line: first, column: 0, text }, chance });
}
