import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { host } from '@/cli/host';
import { readDocument } from '@/core/document/read';
import { ModelError } from '@/core/ensemble/ask/failure';
import { parseResume } from '@/core/ensemble/pipeline';
import { parseSettings } from '@/core/ensemble/settings';
import { parseDate } from '@/core/resume/dates';
import { normalisePhone } from '@/core/resume/phones';
import { leavesOf } from '@/core/resume/schema';
import { squash } from '@/core/resume/text';

// The order of replies is the point here, so they come from a scheduler and not over HTTP.
const gateway = vi.hoisted(() => ({ ask: undefined }));
vi.mock('@/core/ensemble/ask/gateway', () => ({ askModel: (_, model, prompt) => gateway.ask(model, prompt) }));

const TEXT = `Ines Holloway
Lead Welder
ines@example.org | +1 419 555 0110
Experience
Harrow Tank Works, Toledo, OH
Lead Welder, Mar 2021 - Present
- Welded pressure vessels
- Trained four apprentices
Pipefitter, Jun 2018 - Feb 2021
- Fitted fuel lines
Welder, Quay Repair, Erie, PA, 2015 - 2018
- Repaired hulls
Helper, Dorrit Trailers, 2013 - 2015
- Cut frames
Education
Diploma in Welding, Fenwick College, 2013
Skills
Rigging, Brazing, SQL, brazing
Volunteering
Coach, Lakeside Juniors, 2016 - 2019
Tools: Plasma cutter, Rigging
Dale Prentiss, dale@example.org`;
const document = await readDocument(Buffer.from(TEXT), host);
const MODELS = [
  ['large', 3],
  ['medium', 2],
  ['small', 1],
];
const INVENTED = 'Zzyzx';

const oneOf = (...values) => fc.constantFrom(...values, null, INVENTED);
const line = fc.option(fc.integer({ min: 0, max: 24 }));
const JOBS = [
  ['Lead Welder', 'Harrow Tank Works', 'Mar 2021', 'Present'],
  ['Pipefitter', 'Harrow Tank Works', '2018', '2021'],
  ['Welder', 'Quay Repair', '2015', '2018'],
  ['Helper', 'Dorrit Trailers', '2013', '2015'],
  ['Coach', 'Lakeside Juniors', '2016', '2019'],
];
/** Mostly the right value, so that majorities form. */
const mostly = (right, others) =>
  fc.oneof({ weight: 5, arbitrary: fc.constant(right) }, { weight: 1, arbitrary: oneOf(...others) });
const job = fc.constantFrom(...JOBS).chain(([title, company, start, end]) =>
  fc.record({
    title: mostly(title, [company, 'Welder', 'Helper']),
    company: mostly(company, [title, 'Harrow', 'Quay Repair']),
    location: oneOf('Toledo, OH', 'Erie'),
    start: mostly(start, ['2015']),
    end: mostly(end, ['2021']),
    from: line,
    to: line,
  }),
);
const replies = fc.record({
  contact: fc.record({
    name: oneOf('Ines Holloway', 'Ines', 'Lead Welder', 'Dale Prentiss'),
    email: oneOf('ines@example.org', 'dale@example.org'),
    phone: oneOf('419 555 0110'),
  }),
  skills: fc.record({ skills: fc.subarray(['Rigging', 'Brazing', 'sql', 'Plasma cutter', INVENTED]) }),
  work: fc.record({ work: fc.array(job, { maxLength: 7, size: 'max' }) }),
  education: fc.record({
    education: fc.array(
      fc.record({
        degree: oneOf('Diploma', 'Diploma in Welding'),
        institution: oneOf('Fenwick College'),
        end: oneOf('2013'),
      }),
      { maxLength: 2 },
    ),
  }),
  rest: fc.record({
    department: fc.constantFrom('construction', 'engineering', 'sales'),
    misplaced: fc.subarray([
      { kind: 'work', from: 20, to: 20 },
      { kind: 'skills', from: 21, to: 21 },
      { kind: 'contact', from: 22, to: 22 },
    ]),
  }),
  failing: fc.subarray(['contact', 'skills', 'work', 'education', 'rest'], { maxLength: 1 }),
});
const scenario = fc.record({
  byModel: fc.tuple(replies, replies, replies),
  ruling: fc.record({ exists: fc.boolean(), entry: job }),
  settings: fc.record({
    arbiterModel: fc.constantFrom('', 'judge'),
    quorum: fc.constantFrom(0, 0, 4),
    omissions: fc.constantFrom({}, {}, { name: 0.3, skills: 0.3, work: 0.3, education: 0.6 }),
    reader: fc.record({ weight: fc.constantFrom(0, 0.5, 7) }),
  }),
});

/** Every result on the way, with the last one at the end. */
async function run({ byModel, ruling, settings }, scheduler) {
  gateway.ask = async (model, { name: topic }) => {
    await scheduler?.schedule(Promise.resolve());
    if (topic === 'ruling') return JSON.stringify(ruling);
    const script = byModel[MODELS.findIndex(([name]) => name === model)];
    if (script.failing.includes(topic)) throw new ModelError('Down.');
    return JSON.stringify(script[topic]);
  };
  const results = [];
  const models = MODELS.map(([name, weight]) => ({ name, weight }));
  const parsing = parseResume(
    document,
    parseSettings({ gateway: { url: 'http://gateway.test' }, models, ...settings }),
    host,
    { onProgress: (result) => results.push(result) },
  );
  const last = await (scheduler ? scheduler.waitFor(parsing) : parsing);
  return [...results, last];
}

const check = (...args) => fc.assert(fc.asyncProperty(...args), { seed: 5, numRuns: 200 });

test('the order of replies never changes the result', () =>
  check(scenario, fc.scheduler(), async (given, scheduler) => {
    expect((await run(given, scheduler)).at(-1)).toEqual((await run(given)).at(-1));
  }));

test('a value that is shown as settled never changes, and many settle before the last reply', async () => {
  const keysOf = (result, keep) =>
    leavesOf(result.resume)
      .filter(({ leaf }) => keep(leaf))
      .map(
        ({ path, field, leaf }) => `${path[0]} ${field} ${leaf.value} ${path[0] === 'work' ? leaf.source.line : ''}`,
      );
  let early = 0;
  await check(scenario, fc.scheduler(), async (given, scheduler) => {
    const results = await run(given, scheduler);
    results.slice(1).forEach((next, i) => {
      const kept = keysOf(next, ({ settled }) => settled);
      const lost = keysOf(results[i], ({ settled }) => settled).filter(
        (key) => !kept.includes(key) || !kept.splice(kept.indexOf(key), 1),
      );
      expect(lost).toEqual([]);
    });
    expect(keysOf(results.at(-1), ({ settled }) => !settled)).toEqual([]);
    early += keysOf(results[results.length >> 1], ({ settled, votes }) => settled && votes.length > 1).length;
  });
  expect(early).toBeGreaterThan(200);
});

test('no value wins that is not in the resume', () =>
  check(scenario, async (given) => {
    const { resume } = (await run(given)).at(-1);
    const misplaced = leavesOf(resume).filter(
      ({ field, leaf: { source } }) =>
        field !== 'department' &&
        !TEXT.replaceAll('- ', '• ')
          .replaceAll(' • ', ' - ')
          .split('\n')
          .slice(source.line)
          .join('\n')
          .startsWith(source.text, source.column),
    );
    expect(misplaced).toEqual([]);
    const follows = ({ value, source }) =>
      [source.text, parseDate(source.text), normalisePhone(source.text)].some(
        (text) => squash(text ?? '') === squash(value),
      );
    expect(leavesOf(resume).filter(({ field, leaf }) => field !== 'department' && !follows(leaf))).toEqual([]);
    expect(JSON.stringify(resume)).not.toContain(INVENTED);
  }));

test("with the reader's weight at 0, scalars and skills go by the paper's rules", () => {
  const SKILLS = ['Rigging', 'Brazing', 'SQL'];
  const ballot = fc.record({
    name: fc.constantFrom('Ines Holloway', 'Ines', 'Lead Welder', null),
    skills: fc.subarray(SKILLS),
  });
  return check(fc.tuple(ballot, ballot, ballot), async (ballots) => {
    const byModel = ballots.map(({ name, skills }) => ({
      contact: { name },
      skills: { skills },
      work: { work: [] },
      education: { education: [] },
      rest: { department: 'sales' },
      failing: [],
    }));
    const { resume } = (await run({ byModel, settings: { reader: { weight: 0 } } })).at(-1);
    const weightOf = (agrees) => ballots.reduce((sum, each, i) => sum + (agrees(each) ? MODELS[i][1] : 0), 0);
    // A stable sort leaves a tie with the heaviest model.
    const [winner] = ballots
      .map(({ name }) => name)
      .toSorted((a, b) => weightOf(({ name }) => name === b) - weightOf(({ name }) => name === a));
    expect(resume.basics.name?.value ?? null).toBe(winner);
    expect(resume.skills.map(({ value }) => value)).toEqual(
      SKILLS.filter((skill) => weightOf(({ skills }) => skills.includes(skill)) > 3),
    );
  });
});
