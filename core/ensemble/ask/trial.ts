import type { Document } from '../../document/document';
import { caseFor } from '../arbiter';
import { Clerk } from '../clerk';
import { createLocator } from '../ground/locate';
import { parseReply } from '../ground/replies';
import { arbiterOf, type Settings } from '../settings';
import { ModelError } from './failure';
import { type Prompt, promptFor } from './prompts';

/** How one real request went. Each problem names its cure. */
export interface Trial {
  hasAnswered: boolean;
  seconds: number;
  problems: string[];
}

/** A fictional person, so that a test sends nobody's data. */
const NAME = 'Odile Varnhagen';
const TEXT = [NAME, 'odile@example.org | +1 202 555 0147', 'Archivist', 'Larkspur Library', 'May 2019 - Present'];
const SAMPLE: Document = { format: 'text', lines: TEXT.map((text) => ({ text })), links: [], hidden: [] };
const MISREAD = 'It answered, but misread a short sample. Check its chat template, or use a larger model.';

/** Asks a model for the sample's contact details, as a vote would. */
export function tryModel(settings: Settings, name: string, signal: AbortSignal): Promise<Trial> {
  const topic = settings.method === 'paper' ? 'all' : 'contact';
  const passages = TEXT.map((text, line) => ({ line, text, opensEntry: false }));
  const prompt = promptFor({ topic, passages, lines: new Set(TEXT.keys()), mostItems: 2 });
  const isRight = (reply: string): boolean => parseReply(topic, reply).name?.toLowerCase() === NAME.toLowerCase();
  return attempt(settings, { name, via: 'gateway' }, prompt, isRight, signal);
}

/** Asks the arbiter, if there is one, whether the sample's job exists. */
export async function tryArbiter(settings: Settings, signal: AbortSignal): Promise<Trial | undefined> {
  const arbiter = arbiterOf(settings);
  const casts = [
    { voter: 'first', weight: 1, choice: { title: { value: 'Archivist' }, company: { value: 'Larkspur Library' } } },
    { voter: 'second', weight: 1, choice: null },
  ];
  const { prompt, read } = caseFor(
    {
      history: 'work',
      alignment: { casts, undecided: new Map(), lines: [2, 3, 4], isStable: true },
      names: [NAME],
      phones: [],
    },
    { document: SAMPLE, locate: createLocator(SAMPLE), lines: new Set(TEXT.keys()) },
  );
  return arbiter && attempt(settings, arbiter, prompt, (reply) => read(reply) !== null, signal);
}

async function attempt(
  settings: Settings,
  { name, via }: NonNullable<ReturnType<typeof arbiterOf>>,
  prompt: Prompt,
  isRight: (reply: string) => boolean,
  signal: AbortSignal,
): Promise<Trial> {
  const clerk = new Clerk(settings, {}, signal);
  const start = performance.now();
  let hasAnswered = true;
  try {
    if (!(await clerk.ask(name, via, prompt, isRight))) clerk.note(name, MISREAD);
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    hasAnswered = false;
    clerk.note(name, error.message);
  }
  const problems = clerk.problems().map((problem) => problem.slice(`${name}: `.length));
  return { hasAnswered, seconds: (performance.now() - start) / 1000, problems };
}
