import type { Document } from '../../document/document';
import type { Reading } from '../../reader/reader';
import { findPeriods } from '../../resume/dates';
import { ENTRY_FIELDS, HISTORIES, type History } from '../../resume/schema';
import type { Settings, VotedField } from '../settings';

export const SEGMENT_TOPICS = ['work', 'skills', 'education', 'contact'] as const;
export type SegmentTopic = (typeof SEGMENT_TOPICS)[number];
/** `rest` is the free text that no segment has, and `all` is the published method's one question. */
export type Topic = SegmentTopic | 'rest' | 'all';

export const FIELDS_OF: Record<Topic, VotedField[]> = {
  contact: ['name', 'email', 'phone'],
  skills: ['skills'],
  work: ['work'],
  education: ['education'],
  rest: ['department'],
  all: ['name', 'email', 'phone', 'department', 'skills', 'work', 'education'],
};

/** A line, or a part of one that is too long for a model. */
export interface Passage {
  line: number;
  text: string;
  opensEntry: boolean;
}

export interface Question {
  topic: Topic;
  passages: Passage[];
  lines: Set<number>;
  /** More items than the text can hold. The bound stops a small model that would go on inventing. */
  mostItems: number;
  /** What tells the department, without the lines that another question has. */
  titles?: string;
  /** It is about free text that was reported as misplaced. */
  isSecond?: boolean;
}

/** A reply's length is what a resume waits for, and these keep the longest one near that of the others. */
const ENTRIES_A_QUESTION = 3;
const SKILL_CHARACTERS_A_QUESTION = 500;
const MOST_UNDATED = 10;

/** Makes the questions about one document. */
export class Questioner {
  private readonly entries: Record<History, { opening: number; lines: number[] }[]>;

  constructor(
    private readonly document: Document,
    private readonly reading: Reading,
  ) {
    this.entries = { work: this.entriesOf('work'), education: this.entriesOf('education') };
  }

  /** Every line is in one of them at least. The slowest come first, so that they get the first connections. */
  opening(method: Settings['method']): Question[] {
    const [{ resume }, segments] = [this.reading, this.reading.segments()];
    const everything = [...this.document.lines.keys()];
    if (method === 'paper') return [this.about('all', everything)];
    const inSegments = new Set(SEGMENT_TOPICS.flatMap((topic) => segments[topic].lines));
    const titles = [resume.basics.headline, ...resume.work.slice(0, 4).map(({ title }) => title)].flatMap(
      (claim) => claim?.value ?? [],
    );
    return [
      {
        ...this.about(
          'rest',
          everything.filter((line) => !inSegments.has(line)),
        ),
        titles: [...new Set(titles)].join('; '),
      },
      ...SEGMENT_TOPICS.flatMap((topic) =>
        segments[topic].isSure ? this.inParts(topic, segments[topic].lines) : this.about(topic, everything),
      ),
    ];
  }

  about(topic: Topic, lines: number[]): Question {
    const openings = new Set(
      HISTORIES.filter((history) => topic === history || topic === 'all').flatMap((history) =>
        this.entries[history].map(({ opening }) => opening),
      ),
    );
    const passages = lines.map((line) => ({
      line,
      text: this.document.lines[line]?.text ?? '',
      opensEntry: openings.has(line),
    }));
    return questionOf(
      topic,
      passages.filter(({ text }) => text),
    );
  }

  private inParts(topic: SegmentTopic, lines: number[]): Question[] {
    if (topic === 'contact') return [this.about(topic, lines)];
    if (topic === 'skills')
      return halvedUntil(
        this.about(topic, lines),
        ({ passages }) => passages.length < 2 || lengthOf(passages) <= SKILL_CHARACTERS_A_QUESTION,
      );
    const entries = this.entries[topic];
    const parts = Math.max(1, Math.ceil(entries.length / ENTRIES_A_QUESTION));
    return Array.from({ length: parts }, (_, part) => {
      const [first = 0, next] = [part, part + 1].map((each) => Math.round((each * entries.length) / parts));
      const [from, to] = [part === 0 ? 0 : (entries[first]?.opening ?? 0), entries[next ?? 0]?.opening ?? Infinity];
      // An employer that heads several jobs goes with each of them.
      const named = new Set(entries.slice(first, next).flatMap((entry) => entry.lines));
      return this.about(
        topic,
        lines.filter((line) => (line >= from && line < to) || named.has(line)),
      );
    });
  }

  private entriesOf(history: History): { opening: number; lines: number[] }[] {
    let reached = -1;
    return this.reading.resume[history].map((entry) => {
      const lines = ENTRY_FIELDS[history].flatMap((field) => entry[field]?.source?.line ?? []);
      const opening = Math.min(...lines.filter((line) => line > reached), Math.max(...lines));
      reached = Math.max(...lines);
      return { opening, lines };
    });
  }
}

function questionOf(topic: Topic, passages: Passage[]): Question {
  const texts = passages.map(({ text }) => text);
  const known = passages.filter(({ opensEntry }) => opensEntry).length;
  // Where the reader found no entry, any line could be one.
  const entries = Math.max(texts.flatMap(findPeriods).length, known || Math.min(texts.length, MOST_UNDATED)) + 1;
  const mostItems = topic === 'skills' ? texts.join(' ').split(/[\s/,]+/).length : entries;
  return { topic, passages, lines: new Set(passages.map(({ line }) => line)), mostItems };
}

const lengthOf = (passages: Passage[]): number => passages.reduce((sum, { text }) => sum + text.length, 0);

/** Two questions with all of a question's text between them, parted at an entry where one is near the middle. */
export function halve(question: Question): Question[] | undefined {
  const [only] = question.passages;
  const space = only?.text.indexOf(' ', only.text.length >> 1) ?? -1;
  const passages =
    question.passages.length === 1 && only && space > 0
      ? [
          { ...only, text: only.text.slice(0, space) },
          { ...only, text: only.text.slice(space + 1) },
        ]
      : question.passages;
  if (passages.length < 2) return undefined;
  const half = lengthOf(passages) / 2;
  let before = 0;
  const costs = passages.map(({ text, opensEntry }, i) => {
    const cost = i === 0 ? Infinity : Math.abs(before - half) + (opensEntry ? 0 : half / 2);
    before += text.length;
    return cost;
  });
  const cut = costs.indexOf(costs.reduce((a, b) => Math.min(a, b)));
  return [passages.slice(0, cut), passages.slice(cut)].map((part) => ({
    ...question,
    ...questionOf(question.topic, part),
  }));
}

export function halvedUntil(question: Question, fits: (question: Question) => boolean): Question[] {
  return (fits(question) ? undefined : halve(question))?.flatMap((half) => halvedUntil(half, fits)) ?? [question];
}
