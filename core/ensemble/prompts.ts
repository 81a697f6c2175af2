import type { Document } from '../document/document';
import type { Segments } from '../reader/segments';
import { DEPARTMENTS } from '../resume/departments';
import { ENTRY_FIELDS } from '../resume/schema';
import { array, each, type JsonSchema, nullable, object } from './json-schema';

export const TOPICS = ['contact', 'skills', 'work', 'education', 'department'] as const;
export type Topic = (typeof TOPICS)[number];

/** One question about one segment. Every model gets the same ones. */
export interface Question {
  topic: Topic;
  lines: number[];
  prompt: string;
  schema: JsonSchema;
  maxTokens: number;
}

/** The bound ends a small model's loop inside a string. */
const TEXT = { ...nullable('string'), maxLength: 120 };
const COPY = 'Copy the words exactly, and use null for what is not stated.';
const OPENING_LINES = 12;

const INSTRUCTIONS: Record<Topic, string> = {
  contact: `Give the candidate's own full name, email and phone. ${COPY}\nReply in JSON: {"name","email","phone"}`,
  skills:
    'Give each skill that is listed, in its exact words, without headings or spoken languages.\nReply in JSON: {"skills":[]}',
  work: `Give each job. ${COPY} start and end are dates; from and to are the first and last line numbers of its description.\nReply in JSON: {"work":[{"title","company","location","start","end","from","to"}]}`,
  education: `Give each degree or school. ${COPY} start and end are dates; a single date is the end.\nReply in JSON: {"education":[{"degree","subject","institution","grade","start","end"}]}`,
  department: `Which is the candidate's profession: ${DEPARTMENTS.join(', ')}?\nReply in JSON: {"department"}`,
};

function schemaFor(topic: Topic, lineCount: number): JsonSchema {
  switch (topic) {
    case 'contact':
      return object(each(['name', 'email', 'phone'], TEXT));
    case 'skills':
      return object({ skills: array({ ...TEXT, type: 'string' }, Math.min(lineCount * 20, 200)) });
    case 'work':
      return object({
        work: array(
          object({ ...each(ENTRY_FIELDS.work, TEXT), ...each(['from', 'to'], nullable('integer')) }),
          lineCount,
        ),
      });
    case 'education':
      return object({ education: array(object(each(ENTRY_FIELDS.education, TEXT)), lineCount) });
    case 'department':
      return object({ department: { type: 'string', enum: DEPARTMENTS } });
  }
}

/** A request whose section was not found gets the whole resume, so a missed heading does not blind every voter. */
export function questionsFor(document: Document, segments: Segments): Question[] {
  const everything = [...document.lines.keys()];
  const { contact: header, summary, skills, work, education } = segments;
  const department = [...header, ...summary, ...work].slice(0, OPENING_LINES);
  const linesFor: Record<Topic, number[]> = { contact: header, skills, work, education, department };
  return TOPICS.map((topic) => {
    const lines = linesFor[topic].length > 0 ? linesFor[topic] : everything;
    const resume = numbered(document, lines);
    return {
      topic,
      lines,
      prompt: `Lines of a resume:\n${resume}\n\n${INSTRUCTIONS[topic]}`,
      schema: schemaFor(topic, lines.length),
      maxTokens: Math.min(256 + Math.ceil(resume.length / 2), 2048),
    };
  });
}

/** Lines as a model sees them, numbered from 1. */
export function numbered(document: Document, lines: number[]): string {
  return lines.map((line) => `${line + 1}|${document.lines[line]?.text}`).join('\n');
}
