import { DEPARTMENTS } from '../../resume/departments';
import { ENTRY_FIELDS } from '../../resume/schema';
import { array, each, type JsonSchema, nullable, object } from './json-schema';
import { type Passage, type Question, SEGMENT_TOPICS, type Topic } from './questions';

/** What is sent to a model. */
export interface Prompt {
  name: string;
  text: string;
  schema: JsonSchema;
  maxTokens: number;
}

/** The bound ends a small model's loop inside a string. */
const TEXT = { ...nullable('string'), maxLength: 120 };
const LINE = nullable('integer');
/** In lower case, which takes half the tokens. */
const DEPARTMENT = { type: 'string', enum: DEPARTMENTS.map((name) => name.toLowerCase()) };
export const MOST_MISPLACED = 4;
/** A job's or a degree's fields with their keys, and room for a model that indents them. */
const TOKENS_AN_ENTRY = 130;
const COPY = 'Copy words exactly; null if not stated.';

const INSTRUCTIONS: Record<Topic, string> = {
  contact: `Give the candidate's own full name, email and phone. ${COPY}\nJSON: {"name","email","phone"}`,
  skills:
    'List each skill that stands in a list of skills, in its exact words, without headings or spoken languages.\nJSON: {"skills":[]}',
  work: `List each job. ${COPY} start and end are its dates. from and to are the first and last line numbers of its description.\nJSON: {"work":[{"title","company","location","start","end","from","to"}]}`,
  education: `List each degree or school. ${COPY} start and end are its dates; a single date is the end.\nJSON: {"education":[{"degree","subject","institution","grade","start","end"}]}`,
  rest: `Give the candidate's department: ${DEPARTMENT.enum.join(', ')}. Under misplaced, give any line ranges with the candidate's contact details, paid jobs, degrees or a list of skills.\nJSON: {"department","misplaced":[{"kind","from","to"}]}`,
  all: `Extract the resume's fields. Use "N/A" for what is not stated, and YYYY-MM-DD for dates. department is one of: ${DEPARTMENT.enum.join(', ')}.\nJSON: {"name","email","phone","department","skills":[],"experience":[{"title","company","location","start_date","end_date","description":[]}],"education":[{"degree","field_of_study","institution","start_date","end_date"}]}`,
};

/** Gemma's chat template refuses a system role, so this is all that a model gets. The resume comes first, to be cached. */
export function promptFor({ topic, passages, titles, mostItems }: Question): Prompt {
  const resume = topic === 'all' ? passages.map(({ text }) => text).join('\n') : numbered(passages);
  const copied = estimateTokens(resume);
  const forEntries = 40 + TOKENS_AN_ENTRY * Math.min(mostItems, passages.length + 1);
  const maxTokens = {
    contact: 120,
    skills: 60 + 2 * copied,
    work: forEntries,
    education: forEntries,
    rest: 40 + 30 * MOST_MISPLACED,
    all: 400 + Math.ceil(1.3 * copied),
  }[topic];
  const context = titles ? `\nJob titles: ${titles}` : '';
  return {
    name: topic,
    text: `Resume:\n${resume}${context}\n\n${INSTRUCTIONS[topic]}`,
    schema: schemaFor(topic, mostItems),
    maxTokens,
  };
}

function schemaFor(topic: Topic, mostItems: number): JsonSchema {
  const skills = (most: number): JsonSchema => array({ ...TEXT, type: 'string' }, most);
  switch (topic) {
    case 'contact':
      return object(each(['name', 'email', 'phone'], TEXT));
    case 'skills':
      return object({ skills: skills(mostItems) });
    case 'work':
      return object({ work: array(object({ ...each(ENTRY_FIELDS.work, TEXT), from: LINE, to: LINE }), mostItems) });
    case 'education':
      return object({ education: array(object(each(ENTRY_FIELDS.education, TEXT)), mostItems) });
    case 'rest':
      return object({
        department: DEPARTMENT,
        misplaced: array(
          object({ kind: { type: 'string', enum: SEGMENT_TOPICS }, from: LINE, to: LINE }),
          MOST_MISPLACED,
        ),
      });
    case 'all':
      return object({
        ...each(['name', 'email', 'phone'], TEXT),
        department: DEPARTMENT,
        skills: skills(200),
        experience: array(
          object({
            ...each(['title', 'company', 'location', 'start_date', 'end_date'], TEXT),
            description: array({ type: 'string' }, 50),
          }),
          mostItems,
        ),
        education: array(
          object(each(['degree', 'field_of_study', 'institution', 'start_date', 'end_date'], TEXT)),
          mostItems,
        ),
      });
  }
}

/** Lines as a model sees them, numbered from 1. */
export function numbered(passages: Passage[]): string {
  return passages.map(({ line, text }) => `${line + 1}|${text}`).join('\n');
}

/** On the high side for any tokenizer: three ASCII characters to a token, and a token for every other one. */
export function estimateTokens(text: string): number {
  const others = text.replace(/[\t-~]+/g, '').length;
  return Math.ceil((text.length - others) / 3) + others;
}
