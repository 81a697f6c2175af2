import type { Document } from '../../document/document';
import { type Claim, type Consensus, type Entry, type History, mapResume, type Verdict } from '../../resume/schema';
import { weightFor } from '../settings';
import { alignEntries } from './align';
import { poll, type Returns } from './ballot';
import { count, keyOf, soleVerdict, verdictOf } from './count';
import { type Ruling, voteEntry } from './entry';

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
    alignEntries(history, returns).flatMap((alignment, index) => {
      // Entries that only models have are matched among themselves, so any late reply can regroup them.
      const undecided = alignment.isStable
        ? alignment.undecided
        : poll(returns, history, { reader: undefined, read: () => undefined }).undecided;
      return voteEntry(history, { ...alignment, undecided }, rulingOn(history, index), settings, document) ?? [];
    });
  const scalars = Object.fromEntries(SCALARS.map((field) => [field, voteScalar(field, returns)]));
  return {
    ...alone,
    basics: { ...alone.basics, ...scalars },
    work: entries('work'),
    education: entries('education'),
    skills: voteSkills(returns),
  };
}

function voteScalar(field: (typeof SCALARS)[number], returns: Returns): Verdict | undefined {
  const contest = poll(returns, field, { reader: returns.reader.basics[field], read: ({ basics }) => basics[field] });
  const { winner, isTied, keepsLead } = count(contest, keyOf, returns.settings.quorum);
  return winner && verdictOf(winner, contest.casts, { settled: keepsLead, disputed: isTied });
}

/** A skill stays when it has more than half of the weight that voted on it. Skills come in the document's order. */
function voteSkills(returns: Returns): Verdict[] {
  const { settings, reader, models } = returns;
  const requests = models.flatMap((each) => each.requests);
  const lists = [reader.skills, ...requests.flatMap(({ ballot }) => (ballot?.skills ? [ballot.skills] : []))];
  const byKey = new Map(lists.map((list) => [list, new Map(list.toReversed().map((skill) => [keyOf(skill), skill]))]));
  const isOpen = poll(returns, 'skills', { reader: undefined, read: () => undefined }).undecided.size > 0;

  const kept = [...new Set(lists.flat().map(keyOf))].flatMap((key) => {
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
    const { winner, hasMajority, keepsMajority } = count(contest, Boolean, settings.quorum);
    return winner && hasMajority ? verdictOf(winner, contest.casts, { settled: keepsMajority, disputed: false }) : [];
  });
  return kept.toSorted(
    (a, b) => (a.source?.line ?? 0) - (b.source?.line ?? 0) || (a.source?.column ?? 0) - (b.source?.column ?? 0),
  );
}
