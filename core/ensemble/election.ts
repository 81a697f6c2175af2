import type { Document } from '../document/document';
import type { Reading } from '../reader/reader';
import { type Consensus, HISTORIES, type History, mapResume } from '../resume/schema';
import { caseFor } from './arbiter';
import { ModelError } from './ask/failure';
import { estimateTokens, promptFor } from './ask/prompts';
import { FIELDS_OF, halve, halvedUntil, type Question, Questioner, SEGMENT_TOPICS } from './ask/questions';
import { applyCalibration } from './calibration';
import { Clerk, type Relay, type Replies } from './clerk';
import { flawsOf, ground } from './ground/ground';
import { createLocator, type Scope } from './ground/locate';
import { parseReply } from './ground/replies';
import { arbiterOf, type Settings, weightFor } from './settings';
import { type Alignment, alignEntries } from './vote/align';
import { NO_CLAIMS, type Request, type Returns } from './vote/ballot';
import { isDisputed, type Ruling } from './vote/entry';
import { tally } from './vote/tally';

export interface Result {
  resume: Consensus;
  /** The models that have given a usable reply. */
  answered: string[];
  /** The confidence was fitted for the voters that answered. Otherwise it is an estimate. */
  isCalibrated: boolean;
  /** How many replies are still to come. */
  waiting: number;
  /** What went wrong, each with its cause and its cure. */
  problems: string[];
  /** A request got no usable reply, so asking again could give more. */
  isPartial: boolean;
}

export interface Options {
  /** Gets each result on the way to the last one. */
  onProgress?: (result: Result) => void;
  /** Stops the asking. The result is then that of the replies so far. */
  signal?: AbortSignal;
  replies?: Replies;
  relay?: Relay;
  /** The reader gives the segments and no vote, so that the models can be measured without it. */
  isReaderSilent?: boolean;
}

type Seat = Returns['models'][number];

/** A server that overflows on an eighth of a segment has some other fault. */
const MOST_HALVINGS = 3;

/** One resume's vote, from the first request to the last ruling. */
export class Election {
  readonly returns: Returns;
  private readonly whole: Scope;
  private readonly questioner: Questioner;
  private readonly clerk: Clerk;
  private readonly signal: AbortSignal;
  /** Each history's rulings by entry, once its models have all replied. */
  private readonly rulings: Partial<Record<History, Ruling[]>> = {};
  private hasFailed = false;

  constructor(
    private readonly document: Document,
    reading: Reading,
    private readonly settings: Settings,
    private readonly options: Options,
  ) {
    this.returns = {
      settings,
      reader: options.isReaderSilent ? NO_CLAIMS : reading.resume,
      models: settings.models.map((model) => ({ model, requests: [] })),
    };
    this.whole = { document, locate: createLocator(document), lines: new Set(document.lines.keys()) };
    this.questioner = new Questioner(document, reading);
    this.signal = options.signal ?? new AbortController().signal;
    this.clerk = new Clerk(settings, options.replies ?? {}, this.signal, options.relay);
  }

  async run(): Promise<Result> {
    const questions = this.questioner.opening(this.settings.method);
    const asked = questions.map((question) => ({ topic: question.topic, done: this.askAll(question) }));
    const allOf = (...topics: string[]): Promise<unknown> =>
      Promise.all(asked.filter(({ topic }) => topics.includes(topic)).map(({ done }) => done));
    const rest = questions.find(({ topic }) => topic === 'rest');
    const askedAgain = rest && this.askAgain(rest, allOf('rest'));
    this.report();
    await Promise.all([
      ...asked.map(({ done }) => done),
      // The arbiter must not see the name, so it waits until that is known.
      ...HISTORIES.map((history) =>
        Promise.all([allOf(history, 'contact', 'all'), askedAgain]).then(() => this.settleDisputes(history)),
      ),
    ]);
    return this.result();
  }

  /** Puts a question to each model that votes on it, in as many parts as that model's context needs. */
  private askAll(question: Question): Promise<unknown> {
    const requests = this.seatsFor(question).flatMap((seat) => {
      const fits = (part: Question): boolean =>
        estimateTokens(promptFor(part).text) + promptFor(part).maxTokens <= seat.model.contextTokens;
      return halvedUntil(question, fits).map((part) => {
        const request = { question: part, isOpen: true };
        seat.requests.push(request);
        return this.ask(seat, request, 0);
      });
    });
    return Promise.all(requests);
  }

  private seatsFor({ topic }: Question): Seat[] {
    return this.returns.models.filter(({ model }) => FIELDS_OF[topic].some((field) => weightFor(model, field) > 0));
  }

  private async ask(seat: Seat, request: Request, halvings: number): Promise<void> {
    const { question } = request;
    const { name } = seat.model;
    try {
      const reply = await this.clerk.ask(name, 'gateway', promptFor(question), (text) =>
        parseReply(question.topic, text),
      );
      request.ballot = ground(reply, { ...this.whole, lines: question.lines });
      for (const flaw of flawsOf(reply, request.ballot)) this.clerk.note(name, flaw);
    } catch (error) {
      const halves =
        error instanceof ModelError && error.remedy === 'split' && halvings < MOST_HALVINGS && halve(question);
      if (halves) {
        const parts = halves.map((half) => ({ question: half, isOpen: true }));
        seat.requests.splice(seat.requests.indexOf(request), 1, ...parts);
        await Promise.all(parts.map((part) => this.ask(seat, part, halvings + 1)));
        return;
      }
      this.noteFailure(name, error);
    }
    request.isOpen = false;
    this.report();
  }

  /** Asks about the free text that most of the answering weight reports as contact details, jobs, degrees or skills. */
  private async askAgain(rest: Question, restIsAnswered: Promise<unknown>): Promise<void> {
    for (const topic of SEGMENT_TOPICS) {
      const placeholder = { question: { ...rest, topic }, isOpen: true, isPlaceholder: true };
      for (const { requests } of this.seatsFor(placeholder.question)) requests.push(placeholder);
    }
    await restIsAnswered;
    const reports = this.returns.models.flatMap(({ model, requests }) =>
      requests.flatMap(({ question, ballot }) =>
        ballot?.misplaced
          ? { weight: weightFor(model, 'department'), shown: question.lines, misplaced: ballot.misplaced }
          : [],
      ),
    );
    const asked = SEGMENT_TOPICS.map(async (topic) => {
      const margin = (line: number): number =>
        reports.reduce(
          (sum, { weight, shown, misplaced }) =>
            sum +
            (misplaced.some((each) => each.topic === topic && each.lines.includes(line))
              ? weight
              : shown.has(line)
                ? -weight
                : 0),
          0,
        );
      const isNew = (line: number): boolean =>
        this.returns.models.every(({ requests }) =>
          requests.every(
            (each) => each.isPlaceholder || each.question.topic !== topic || !each.question.lines.has(line),
          ),
        );
      const lines = [...rest.lines].filter((line) => margin(line) > 0 && isNew(line));
      if (lines.length > 0) await this.askAll({ ...this.questioner.about(topic, lines), isSecond: true });
    });
    for (const seat of this.returns.models) seat.requests = seat.requests.filter((each) => !each.isPlaceholder);
    this.report();
    await Promise.all(asked);
  }

  private async settleDisputes(history: History): Promise<void> {
    const { returns, settings } = this;
    const arbiter = arbiterOf(settings);
    if (!arbiter) return;
    const alignments = alignEntries(history, returns);
    const rulings = alignments.map((alignment): Ruling =>
      isDisputed(history, alignment, settings) ? 'awaited' : undefined,
    );
    this.rulings[history] = rulings;
    this.report();
    const ballots = returns.models.flatMap(({ requests }) => requests.map(({ ballot }) => ballot));
    const readingsOf = (field: 'name' | 'phone'): string[] =>
      [returns.reader, ...ballots].flatMap((each) => each?.basics[field]?.value ?? []);
    const person = { names: readingsOf('name'), phones: readingsOf('phone') };
    const weight = settings.models.reduce((sum, model) => sum + weightFor(model, history), 0);
    const rule = async (alignment: Alignment, index: number): Promise<void> => {
      if (rulings[index] !== 'awaited') return;
      const { prompt, read } = caseFor({ history, alignment, ...person }, this.whole);
      rulings[index] = await this.clerk.ask(arbiter.name, arbiter.via, prompt, read).then(
        (choice) => ({ voter: arbiter.name, weight, choice }),
        (error: unknown) => {
          this.noteFailure(arbiter.name, error);
          return undefined;
        },
      );
      this.report();
    };
    await Promise.all(alignments.map(rule));
  }

  private noteFailure(model: string, error: unknown): void {
    this.hasFailed = true;
    if (this.signal.aborted) return;
    if (!(error instanceof ModelError)) throw error;
    this.clerk.note(model, error.message);
  }

  private report(): void {
    const { onProgress } = this.options;
    if (onProgress && this.waiting() > 0) onProgress(this.result());
  }

  private waiting(): number {
    const requests = this.returns.models
      .flatMap((seat) => seat.requests)
      .filter((request) => request.isOpen && !request.isPlaceholder);
    return (
      requests.length +
      Object.values(this.rulings)
        .flat()
        .filter((ruling) => ruling === 'awaited').length
    );
  }

  private result(): Result {
    const { returns, document, settings } = this;
    const waiting = this.waiting();
    const rulingOn = (history: History, index: number): Ruling =>
      arbiterOf(settings) && !this.rulings[history] ? 'awaited' : this.rulings[history]?.[index];
    // The published method shows nothing until every model has replied.
    const isWithheld = settings.method === 'paper' && waiting > 0;
    const resume = tally(isWithheld ? { ...returns, models: [] } : returns, document, rulingOn);
    const asked = returns.models.filter(({ requests }) => requests.length > 0);
    const answered = asked.filter(({ requests }) => requests.some(({ ballot }) => ballot));
    const isWhole = waiting === 0 && answered.length === asked.length && !this.signal.aborted;
    return {
      isCalibrated: answered.length === 0 || (isWhole && applyCalibration(resume, settings)),
      resume: isWithheld ? mapResume(resume, (verdict) => ({ ...verdict, settled: false })) : resume,
      answered: answered.map(({ model }) => model.name),
      waiting,
      isPartial: this.hasFailed,
      problems: [
        ...this.clerk.problems(),
        ...(this.signal.aborted ? ['The vote was stopped before every model had replied.'] : []),
      ],
    };
  }
}
