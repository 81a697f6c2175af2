import type { Document } from '../../document/document';
import {
  type Claim,
  type Consensus,
  type Entry,
  type History,
  inReadingOrder,
  mapResume,
  type Verdict,
} from '../../resume/schema';
import type { Question } from '../ask/questions';
import { quorumFor, type VotedField, weightFor } from '../settings';
import { alignEntries } from './align';
import { poll, type Returns } from './ballot';
import { count, keyOf, soleVerdict, verdictOf } from './count';
import { exists, type Ruling, voteDescription, voteFields } from './entry';

const SCALARS = ['name', 'email', 'phone', 'department'] as const;

/** The consensus of the replies so far. It depends on what they hold, not on when they came. */
export function tally(
  returns: Returns,
  document: Document,
  rulingOn: (history: History, index: number) => Ruling,
): Consensus {
  const { settings, reader, models } = returns;
  const alone = mapResume(reader, (claim) => soleVerdict(claim, settings.reader.weight));
  if (models.length === 0) return alone;

  const entries = (history: History): Entry<Verdict>[] =>
    voteHistory(history, returns, document, (index) => rulingOn(history, index));
  const scalars = Object.fromEntries(SCALARS.map((field) => [field, voteScalar(field, returns)]));
  return {
    ...alone,
    basics: { ...alone.basics, ...scalars },
    work: entries('work'),
    education: entries('education'),
    ...voteSkills(returns),
  };
}

function voteHistory(
  history: History,
  returns: Returns,
  document: Document,
  rulingOn: (index: number) => Ruling,
): Entry<Verdict>[] {
  const { settings } = returns;
  const undecided = stillToReply(returns, history);
  const all = alignEntries(history, returns).map((alignment, index) => ({ alignment, ruling: rulingOn(index) }));
  const kept = all.filter(({ alignment, ruling }) => exists(history, alignment, ruling, settings));
  const settled = undecided.size === 0 && all.every(({ ruling }) => ruling !== 'awaited');
  return kept.map(({ alignment, ruling }) => {
    const last = alignment.lines.at(-1) ?? 0;
    // A description ends where the next entry begins, and any late reply can add or remove that one.
    const before = Math.min(...kept.flatMap((other) => other.alignment.lines).filter((line) => line > last));
    // Entries that only models have are matched among themselves, so any late reply can regroup them.
    const fields = voteFields(history, alignment.isStable ? alignment : { ...alignment, undecided }, ruling, settings);
    return {
      ...fields,
      bullets: voteDescription(alignment, quorumFor(settings, history), document, { before, settled }),
    };
  });
}

function stillToReply(returns: Returns, field: VotedField): Map<string, number> {
  return poll(returns, field, { reader: undefined, read: () => undefined }).undecided;
}

function voteScalar(field: (typeof SCALARS)[number], returns: Returns): Verdict | undefined {
  const reader = returns.reader.basics[field];
  // Finding nothing in a few stray lines, or in lines that lack the reader's value, says nothing against it.
  const couldSee = ({ lines, isSecond }: Question): boolean =>
    !isSecond && (!reader?.source || lines.has(reader.source.line));
  const contest = poll(returns, field, {
    reader,
    read: ({ basics }, question) => (couldSee(question) ? basics[field] : (basics[field] ?? undefined)),
  });
  const { winner, isTied, keepsLead } = count(contest, keyOf, quorumFor(returns.settings, field));
  return winner && verdictOf(winner, contest.casts, { settled: keepsLead, disputed: isTied });
}

/** A skill stays when it has more than half of the weight that voted on it. Skills come in the document's order. */
function voteSkills(returns: Returns): Pick<Consensus, 'skills' | 'lostSkills'> {
  const { settings, reader, models } = returns;
  const requests = models.flatMap((each) => each.requests);
  const lists = [reader.skills, ...requests.flatMap(({ ballot }) => (ballot?.skills ? [ballot.skills] : []))];
  const byKey = new Map(lists.map((list) => [list, new Map(list.toReversed().map((skill) => [keyOf(skill), skill]))]));
  const isOpen = stillToReply(returns, 'skills').size > 0;

  const [kept, lost]: [Verdict[], Verdict[]] = [[], []];
  for (const key of new Set(lists.flat().map(keyOf))) {
    const claimIn = (list: Claim[]): Claim | undefined => byKey.get(list)?.get(key);
    const places = lists.flatMap((list) => claimIn(list)?.source?.line ?? []);
    const contest = poll(returns, 'skills', {
      reader: claimIn(reader.skills),
      read: ({ skills }, { lines }) =>
        skills && (claimIn(skills) ?? (places.some((line) => lines.has(line)) ? null : undefined)),
    });
    // A late reply can find the skill on a line that a model which has been silent so far was shown.
    for (const { model } of isOpen ? models : []) {
      const weight = weightFor(model, 'skills');
      if (weight > 0 && !contest.casts.some(({ voter }) => voter === model.name))
        contest.undecided.set(model.name, weight);
    }
    const { winner, hasMajority, keepsMajority } = count(contest, Boolean, quorumFor(settings, 'skills'));
    const state = { settled: keepsMajority, disputed: false };
    const proposed = contest.casts.find(({ choice }) => choice)?.choice;
    if (winner && hasMajority) kept.push(verdictOf(winner, contest.casts, state));
    else if (proposed) lost.push(verdictOf(proposed, contest.casts, state));
  }
  return {
    skills: kept.toSorted(inReadingOrder),
    ...(lost.length > 0 && { lostSkills: lost.toSorted(inReadingOrder) }),
  };
}
