import type { Document } from '../document/document';
import type { Reading } from '../reader/reader';
import { type Consensus, HISTORIES } from '../resume/schema';
import { arbitrate } from './arbiter';
import type { Ballot, Cast, EntryBallot, Voter } from './ballot';
import { ground } from './ground';
import { createLocator } from './locate';
import { questionsFor } from './prompts';
import { ModelError } from './replies';
import { READER, type Settings } from './settings';
import { isDisputed, readingsOf, tally } from './tally';
import { weightOf } from './vote';

export interface Result {
  resume: Consensus;
  /** The models that have given at least one usable reply. */
  answered: string[];
  /** How many replies are still to come. */
  waiting: number;
  /** What went wrong, each with its cause. */
  problems: string[];
}

/** One resume's vote while it runs: the ballots so far, the rulings and the failures. */
export class Election {
  private readonly models: Cast<Ballot>[];
  private readonly rulings = new Map<string, Cast<EntryBallot | null>>();
  private readonly failures = new Map<string, Set<string>>();
  private waiting = 0;

  constructor(
    private readonly document: Document,
    private readonly reading: Reading,
    private readonly settings: Settings,
    private readonly onProgress?: (result: Result) => void,
  ) {
    this.models = settings.models
      .filter(({ weight }) => weight > 0)
      .map((model) => ({ voter: { ...model, kind: 'model' }, choice: {} }));
  }

  async askModels(): Promise<void> {
    const { document } = this;
    const locate = createLocator(document);
    const requests = questionsFor(document, this.reading.segments).flatMap((question) =>
      this.models.map((model) =>
        this.track(model.voter, async () => {
          const { askModel } = await import('./gateway');
          const reply = await askModel(this.settings.gateway, model.voter.name, question);
          const ballot = ground(question.topic, reply, { document, locate, lines: question.lines });
          model.choice = { ...model.choice, ...ballot, basics: { ...model.choice.basics, ...ballot.basics } };
        }),
      ),
    );
    this.onProgress?.(this.result());
    await Promise.all(requests);
  }

  async settleDisputes(): Promise<void> {
    const { document } = this;
    const { gemini } = this.settings;
    const locate = createLocator(document);
    const ballots = this.ballots();
    const voter: Voter = { name: gemini.model, weight: weightOf(this.models), kind: 'model' };
    const secrets = ballots
      .flatMap(({ choice: { basics } }) => [basics?.name, basics?.email, basics?.phone])
      .flatMap((claim) => (claim ? locate(claim.source?.text ?? claim.value) : []))
      .map(({ text }) => text);
    const requests = HISTORIES.flatMap((history) =>
      readingsOf(history, ballots).map(async (readings, index) => {
        if (!isDisputed(history, readings)) return;
        await this.track(voter, async () => {
          const { askGemini } = await import('./gemini');
          const choice = await arbitrate({ history, readings, secrets }, { document, locate }, (prompt, schema) =>
            askGemini(gemini, prompt, schema),
          );
          this.rulings.set(`${history}.${index}`, { voter, choice });
        });
      }),
    );
    if (this.waiting > 0) this.onProgress?.(this.result());
    await Promise.all(requests);
  }

  result(): Result {
    return {
      resume: tally(this.ballots(), (history, index) => this.rulings.get(`${history}.${index}`)),
      answered: this.answered().map(({ voter }) => voter.name),
      waiting: this.waiting,
      problems: [...this.failures]
        .map(([cause, voters]) => `${[...voters].toSorted().join(', ')}: ${cause}`)
        .toSorted(),
    };
  }

  private answered(): Cast<Ballot>[] {
    return this.models.filter(({ choice }) => Object.keys(choice).length > 0);
  }

  /** At weight 0 the reader stays out of the vote, except while it is the only voter. */
  private ballots(): Cast<Ballot>[] {
    const answered = this.answered();
    const weight = this.settings.reader.weight || Number(answered.length === 0);
    const reader: Cast<Ballot> = { voter: { name: READER, weight, kind: 'reader' }, choice: this.reading.resume };
    return weight > 0 ? [...answered, reader] : answered;
  }

  /** A request that fails abstains, and its cause is kept for the user. */
  private async track(voter: Voter, request: () => Promise<void>): Promise<void> {
    this.waiting++;
    try {
      await request();
    } catch (error) {
      if (!(error instanceof ModelError)) throw error;
      this.failures.set(error.message, (this.failures.get(error.message) ?? new Set<string>()).add(voter.name));
    }
    if (--this.waiting > 0) this.onProgress?.(this.result());
  }
}
