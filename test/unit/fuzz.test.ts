import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { host } from '@/cli/host';
import { DocumentError } from '@/core/document/document';
import { readDocument } from '@/core/document/read';
import { ModelError } from '@/core/ensemble/ask/failure';
import { ground } from '@/core/ensemble/ground/ground';
import { createLocator } from '@/core/ensemble/ground/locate';
import { parseReply } from '@/core/ensemble/ground/replies';
import { loadModel } from '@/core/reader/model/model';
import { readResume } from '@/core/reader/reader';
import { findDates, findPeriods } from '@/core/resume/dates';
import { veilOver } from '@/core/resume/identity';
import { matchJob } from '@/core/resume/match/match';
import { splitName } from '@/core/resume/names';
import { findPhones, normalisePhone } from '@/core/resume/phones';
import { foldSkill } from '@/core/resume/skills';
import { sample } from './flow/files';

/** `FUZZ_SEED=7 FUZZ_SCALE=50` makes a longer run, on other inputs. */
const runs = (count: number) => ({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: count * Number(process.env.FUZZ_SCALE ?? 1),
});

const model = await loadModel(host);
const latin1 = (bytes): string => Buffer.from(bytes).toString('latin1');
const bytesOf = (text: string) => Buffer.from(text, 'latin1');

const ODD = [
  '',
  '0',
  '-1',
  '1e999',
  '4294967295',
  'NaN',
  'constructor',
  '__proto__',
  '\0',
  '\n',
  '\t',
  '\xFF',
  '\xE2\x80\xA2',
];

/** Whole words, numbers and tags are swapped, dropped and repeated, so that most mutants still reach the layout. */
function mutantsOf(text: string): fc.Arbitrary<string> {
  const pieces = text.match(/[A-Za-z]+|-?\d+|[^]/g);
  const tags = text.match(/<[^<>]*>|\\[a-z]+-?\d*|^.+\n/gm) ?? pieces;
  const piece = fc.oneof(...[ODD, [...new Set(pieces)], [...new Set(tags)]].map((pool) => fc.constantFrom(...pool)));
  const edit = fc.tuple(
    fc.noBias(fc.nat(pieces.length - 1)),
    fc.constantFrom(0, 1, 1, 1, 9),
    piece,
    fc.constantFrom(1, 1, 1, 30),
  );
  return fc.array(edit, { minLength: 1, maxLength: 10 }).map((edits) => {
    const mutant = [...pieces];
    for (const [at, dropped, added, times] of edits) mutant.splice(at, dropped, added.repeat(times));
    return mutant.join('');
  });
}

const textMutants = (text: string) => mutantsOf(text).map(bytesOf);

/** A change to the packed bytes would only break the zip. */
function zipMutants(name: string, ...paths: string[]) {
  const parts = unzipSync(sample(name));
  const mutated = (path: string) =>
    textMutants(latin1(parts[path])).map((part) => zipSync({ ...parts, [path]: part }, { level: 0 }));
  return fc.oneof(...paths.map(mutated));
}

/** Most of a Word 97 file is padding, so the changes go where it has data. */
function binaryMutants(name: string) {
  const bytes = sample(name);
  const used = [...bytes.keys()].filter((at) => bytes[at] > 0 && bytes[at] < 0xff);
  const change = fc.tuple(fc.noBias(fc.nat(used.length - 1)), fc.nat(1), fc.nat(0xff));
  return fc.array(change, { minLength: 1, maxLength: 10 }).map((changes) => {
    const mutant = bytes.slice();
    for (const [at, shift, byte] of changes) mutant[used[at] + shift] = byte;
    return mutant;
  });
}

const PAGE = latin1(sample('resume.html')).replace(
  '</style>',
  `:root { --ink: #333 } li::before { content: "\\2022 " } h2 + p:not(.a) { color: var(--ink, red); font: bold 1em/2 serif }
  @media print, (max-width: 40em) { p { display: none !important; margin: -1px 2% } } ul { display: flex }</style>`,
);
const ARCHIVE = `MIME-Version: 1.0\nContent-Type: multipart/related; boundary="b"\n\n--b\nContent-Type: text/html; charset=utf-8
Content-Transfer-Encoding: quoted-printable\n\n${PAGE.replaceAll('=', '=3D')}\n--b--`;

const FILES = {
  text: textMutants(latin1(sample('resume.txt'))),
  Markdown: textMutants(latin1(sample('resume.md'))),
  HTML: textMutants(PAGE),
  MHTML: textMutants(ARCHIVE),
  RTF: textMutants(latin1(sample('layout.rtf'))),
  'Word XML': textMutants(latin1(sample('resume.word.xml'))),
  'flat ODT': textMutants(latin1(sample('layout.fodt'))),
  DOCX: zipMutants('layout.docx', 'word/document.xml', 'word/styles.xml', 'word/_rels/document.xml.rels'),
  ODT: zipMutants('layout.odt', 'content.xml', 'styles.xml'),
  DOC: binaryMutants('layout.doc'),
};

/** Every source in a result, however deep, must be the words that stand at its place. */
function expectGrounded(result, lines: string[]) {
  if (typeof result !== 'object' || !result) return;
  const { line, column, text } = result;
  for (const [i, part] of column === undefined ? [] : text.split('\n').entries())
    expect(lines[line + i].slice(i === 0 ? column : 0).slice(0, part.length)).toBe(part);
  expect(result.confidence).not.toBeNaN();
  for (const part of Object.values(result)) expectGrounded(part, lines);
}

test.each(Object.entries(FILES))('a mutated %s file is read, or refused with its cause', async (format, mutants) => {
  const property = fc.asyncProperty(mutants, async (bytes) => {
    const document = await readDocument(bytes, host).catch((error) => {
      // An error with a cause is a slip that was passed off as damage. Word 97 leaves its offsets to `DataView`.
      const isNamed = !error.cause || (format === 'DOC' && error.cause instanceof RangeError);
      if (!(error instanceof DocumentError && isNamed)) throw error;
    });
    if (!document) return;

    const lines = document.lines.map(({ text }) => text);
    expect(lines.filter((text) => !/^\S(?:.*\S)?$/.test(text))).toEqual([]);
    expectGrounded(readResume(document, model).resume, lines);
  });
  await fc.assert(property, runs(50));
});

const WORDS = `Jan|März|Sept.|août|2020|1999|'19|03|12|31|/|.|-|–| | | |,|(|)|to|since|present|年|+1|+49|00|503|555|0142|Tel.|Fax:|Dr.|van|PhD|Jr.|Ada|İ|ß|🚀|@|a.com|MS|C++|.js|Python|years|experience with|\t`;
const line = fc.oneof(
  { weight: 9, arbitrary: fc.string({ unit: fc.constantFrom(...WORDS.split('|')), size: 'medium', maxLength: 25 }) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
);

test('a date is well formed, and stands where it is said to', () => {
  const property = fc.property(line, (text) => {
    const dates = [...findDates(text), ...findPeriods(text).flatMap(Object.values)];
    expect(dates.filter(({ value }) => !/^(?:present|(?:19|20)\d\d(?:-0[1-9]|-1[0-2])?)$/.test(value))).toEqual([]);
    expectGrounded(
      dates.map((date) => ({ ...date, line: 0 })),
      [text],
    );
  });
  fc.assert(property, runs(1000));
});

test('phones, names and skills hold nothing that their text does not', () => {
  const property = fc.property(line, (text) => {
    for (const phone of findPhones(text))
      expect([text.includes(phone), /\d/.test(normalisePhone(phone))]).toEqual([true, true]);
    for (const word of Object.values(splitName(text)).join(' ').split(' ')) expect(text).toContain(word);
    expect(foldSkill(foldSkill(text))).toBe(foldSkill(text));
    expect(veilOver([{ field: 'street', value: text }]).text(text)).toHaveLength(text.length);
  });
  fc.assert(property, runs(300));
});

const document = await readDocument(sample('resume.txt'), host);
const lines = document.lines.map(({ text }) => text);

test('what a vacancy asks for stands in it', () => {
  const { resume } = readResume(document, model);
  const property = fc.property(fc.array(line), (vacancy) => {
    const { skills, yearsAsked } = matchJob(vacancy, { resume, lines }, () => false);
    expect(yearsAsked.every(({ years }) => years >= 0 && years < 100)).toBe(true);
    expectGrounded([skills.map(({ asked }) => asked), yearsAsked], vacancy);
  });
  fc.assert(property, runs(200));
});

test("a model's mutated reply is grounded in the resume, or refused", () => {
  const job = {
    title: 'Logistics Manager',
    company: 'Quillfeather Foods',
    start: '2021-03',
    end: 'present',
    from: 11,
    to: 12,
  };
  const reply = JSON.stringify({
    name: 'Marisol Tenbrook',
    email: 'tenbrook@example.org',
    phone: '555 0142',
    skills: ['SQL', 'Excel'],
    work: [job, { title: 'Analyst', start: 2017, from: '16' }],
    experience: [{ ...job, description: ['Cut late deliveries'] }],
    education: [{ degree: 'Bachelor of Science', institution: 'Alder Ridge University', end: null }],
    misplaced: [{ kind: 'skills', from: 22, to: 22 }],
  });
  const scope = { document, locate: createLocator(document), lines: new Set(lines.keys()) };
  const topics = fc.constantFrom('contact', 'skills', 'work', 'education', 'rest', 'all');
  const retyped = fc
    .infiniteStream(fc.option(fc.oneof(fc.jsonValue(), line, fc.constantFrom(...lines)), { freq: 2, nil: undefined }))
    .map((odd) =>
      JSON.stringify(
        JSON.parse(reply, (_, value) =>
          value?.constructor === Object || Array.isArray(value) ? value : (odd.next().value ?? value),
        ),
      ),
    );
  const property = fc.property(topics, fc.oneof(mutantsOf(reply), retyped), (topic, text) => {
    let outcome;
    try {
      outcome = ground(parseReply(topic, text), scope);
    } catch (error) {
      outcome = error;
    }
    expect(outcome).toSatisfy((each) => each instanceof ModelError || 'basics' in each);
    expectGrounded(outcome, lines);
  });
  fc.assert(property, runs(400));
});
