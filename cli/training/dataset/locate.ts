import { Questioner, type Topic } from '../../../core/ensemble/ask/questions';
import { ground } from '../../../core/ensemble/ground/ground';
import { createLocator } from '../../../core/ensemble/ground/locate';
import type { Reply } from '../../../core/ensemble/ground/replies';
import { parseSettings, VOTED_FIELDS, type VotedField } from '../../../core/ensemble/settings';
import { type Ballot, opinionsOf, type Request } from '../../../core/ensemble/vote/ballot';
import { tally } from '../../../core/ensemble/vote/tally';
import { type Claim, ENTRY_FIELDS, type Resume } from '../../../core/resume/schema';
import { labelsOf } from '../../labelled/gold';
import type { Labelled } from '../../labelled/load';

export interface Located {
  resume: Resume<Claim>;
  /** The fields that no example can be made of. */
  unlabelled: VotedField[];
  notFound: VotedField[];
}

const LABELS_ALONE = parseSettings({ models: [{ name: 'labels', weight: 1 }], reader: { weight: 0 } });

/**
 * Gives each label its place in the text. The labels vote as a model would, so the reader fills in only the parts of
 * an entry that are not labelled, such as a job's description.
 */
export function locateLabels({ document, reading, gold }: Labelled): Located {
  const labels = labelsOf(gold);
  const [questioner, locate] = [new Questioner(document, reading), createLocator(document)];
  const answer = (topic: Topic, lines: number[], reply: Reply): Request & { ballot: Ballot } => {
    const question = questioner.about(topic, lines);
    return { question, isOpen: false, ballot: ground(reply, { document, locate, lines: question.lines }) };
  };
  const whole = answer('all', [...document.lines.keys()], labels);
  // A skill's place is in its list, even if the prose above names it first.
  const requests = [answer('skills', reading.segments().skills.lines, { skills: labels.skills }), whole];
  const models = LABELS_ALONE.models.map((model) => ({ model, requests }));
  return {
    resume: tally({ settings: LABELS_ALONE, reader: reading.resume, models }, document, () => undefined),
    unlabelled: VOTED_FIELDS.filter((field) => labels[field] === undefined),
    notFound: VOTED_FIELDS.filter((field) => valuesIn(labels, field) > valuesIn(opinionsOf(whole.ballot), field)),
  };
}

function valuesIn(values: Reply | ReturnType<typeof opinionsOf>, field: VotedField): number {
  const all =
    field === 'work' || field === 'education'
      ? values[field]?.flatMap((entry) => ENTRY_FIELDS[field].map((part) => entry?.[part]))
      : values[field];
  return [all].flat().filter(Boolean).length;
}
