import { expect, test } from 'vitest';
import { conduct } from '@/core/form/fill/conduct';
import { outcomesOf } from '@/core/form/fill/outcomes';
import { chooseOption } from '@/core/form/options';
import { plan, strangerIn } from '@/core/form/plan/plan';
import { candidateOf, fieldsOf } from './fields';

const planFor = (parts, ...fields) => plan({ fields: fieldsOf(...fields), adders: [] }, candidateOf(parts));
const textsFor = (parts, ...fields) => planFor(parts, ...fields).items.map(({ text }) => text);
const pickFor = (parts, label, options) => chooseOption(options, planFor(parts, label).items[0].answer.choices[0]);

test.each([
  [{ city: 'Portland' }, 'City', ['Portland, OR', 'Portland, ME'], undefined],
  [{ city: 'Portland', region: 'Maine' }, 'City', ['Portland, OR', 'Portland, ME'], 'Portland, ME'],
  [{ city: 'Portland', region: 'OR', country: 'USA' }, 'City', ['Portland, Maine, United States'], undefined],
  [
    { city: 'Paris', country: 'France' },
    'City',
    ['Paris, Texas, USA', 'Paris, Île-de-France, France'],
    'Paris, Île-de-France, France',
  ],
  [{ region: 'WA', country: 'Australia' }, 'State', ['Washington', 'Western Australia'], 'Western Australia'],
  [{ country: 'Germany' }, 'Pays', ['Algérie', 'Allemagne'], 'Allemagne'],
  [{ country: 'Guinea' }, 'Country', ['Equatorial Guinea', 'Guinea-Bissau'], undefined],
  [{ phone: '+44 20 7946 0321' }, 'Country code', ['Jersey (+44)', '+44 United Kingdom'], '+44 United Kingdom'],
])('%o under "%s" in %o is %s', (basics, label, options, picked) => {
  expect(pickFor({ basics }, label, options)).toBe(picked);
});

test('a degree is itself or its level, and never another degree', () => {
  const pick = (options) => pickFor({ education: [{ degree: 'B.Sc.' }] }, 'Degree', options);
  expect(pick(["Bachelor's Degree", 'Bachelor of Science'])).toBe('Bachelor of Science');
  expect(pick(['College - Bachelor of Arts', 'College - Bachelor of Science'])).toBe('College - Bachelor of Science');
  expect(pick(['Bachelor of Arts', 'Bachelors'])).toBe('Bachelors');
  expect(pick(['Bachelor of Arts', "Master's Degree"])).toBeUndefined();
});

test('a finished degree is never one in progress, and an unfinished one never a completed one', () => {
  const pick = (end, ...options) => pickFor({ education: [{ degree: 'B.Sc.', end }] }, 'Degree', options);
  const [begun, completed] = ["Bachelor's (in progress)", "Bachelor's (completed)"];
  expect(pick('2016', begun, "Bachelor's - not finished", "Bachelor's (Nursing)")).toBeUndefined();
  expect(pick('2016', begun, completed)).toBe(completed);
  expect(pick('2016', "Bachelor's degree (e.g. BA, BS)")).toBe("Bachelor's degree (e.g. BA, BS)");
  expect(pick('2099', "Bachelor's", begun)).toBe(begun);
  expect(pick('2099', completed)).toBeUndefined();
});

test('C, C++ and C# are told apart', () => {
  expect(pickFor({ skills: ['C#'] }, 'Skills', ['C', 'C++', 'C#'])).toBe('C#');
  expect(pickFor({ skills: ['C++'] }, 'Skills', ['C', 'C#'])).toBeUndefined();
});

test('a stranger is noticed with the surname first', () => {
  const parts = { basics: { name: 'Christopher Adeyemi' } };
  const strangerAs = (value) => strangerIn(planFor(parts, { label: 'Name', value }), candidateOf(parts));
  expect(strangerAs('Marchetti, Christopher')).toBe('Christopher Marchetti');
  expect(strangerAs('Adeyemi, Kit')).toBeUndefined();
});

test('a date takes the format of its field, and gets no month that the resume lacks', () => {
  const dateIn = (start, field) =>
    textsFor(
      { work: [{ company: 'Tern Labs', start }] },
      ...[{ label: 'Employer' }, { label: 'From', ...field }].map((each) => ({ ...each, captions: ['Experience'] })),
    )[1];
  const formats = [
    {},
    { hint: 'YYYY-MM' },
    { hint: 'jj/mm/aaaa' },
    { hint: 'MM/YY' },
    { type: 'month' },
    { hint: 'Month' },
    { hint: 'YYYY' },
  ];
  expect(formats.map((field) => dateIn('2020-03', field))).toEqual([
    '03/2020',
    '2020-03',
    '01/03/2020',
    '03/20',
    '2020-03',
    '03',
    '2020',
  ]);
  expect(formats.map((field) => dateIn('2020', field))).toEqual(['2020', ...Array(5).fill(undefined), '2020']);
});

test('a value obeys the rules of its field or is left out', () => {
  const basics = { phone: '+1 217 555 0163', summary: 'Turns data into prices.', headline: 'N/A' };
  const fields = [{ label: 'Phone', pattern: '\\d{10}' }, { label: 'Summary', maxLength: 10 }, 'Headline'];
  expect(textsFor({ basics }, ...fields)).toEqual(['2175550163', undefined, undefined]);
});

test('a job that has ended is the latest and not the current one', () => {
  const work = [{ company: 'Tern Labs', end: '2021' }];
  expect(textsFor({ work }, 'Current employer', 'Most recent employer')).toEqual([undefined, 'Tern Labs']);
});

test("a row that names another employer gets nothing of the resume's jobs", () => {
  const row = (value) =>
    [{ label: 'Company', value }, { label: 'Title' }].map((each) => ({ ...each, captions: ['Experience'] }));
  const work = [{ company: 'Tern Labs', title: 'Analyst' }];
  expect(textsFor({ work }, ...row('Dunmore Market'), ...row(''))).toEqual([
    undefined,
    undefined,
    'Tern Labs',
    'Analyst',
  ]);
});

test.each([
  [['Kit', '', ''], undefined],
  [['Kit', 'Adeyemi', ''], undefined],
  [['', '', 'kit@example.org'], undefined],
  [['Christopher', 'Marchetti', ''], 'Christopher Marchetti'],
  [['Odile', '', 'odile@example.org'], 'Odile'],
])('a form that holds %o holds the stranger %s', (values, stranger) => {
  const parts = { basics: { name: 'Christopher Adeyemi', email: 'c@example.org' } };
  const fields = ['First name', 'Last name', 'Email'].map((label, i) => ({ label, value: values[i] }));
  expect(strangerIn(planFor(parts, ...fields), candidateOf(parts))).toBe(stranger);
});

test('the page receives only what it asks for; a doubtful value is marked and an unlikely one is offered', async () => {
  const scan = { fields: fieldsOf('Name', 'City', 'Website'), adders: [] };
  const candidate = candidateOf({
    basics: {
      name: 'Imogen Achebe',
      city: ['Leeds', 0.55],
      website: ['https://example.org', 0.3],
      phone: '0113 496 0000',
    },
  });
  const steps = [];
  const write = async (step) => {
    steps.push(step);
    scan.fields[step.field].value = step.text;
    return {};
  };
  const form = { scan: async () => structuredClone(scan), write, finish: async () => {} };
  const done = await conduct(form, await form.scan(), { candidate, remembered: {} });
  expect(steps).toEqual([
    { field: 0, was: '', text: 'Imogen Achebe', choices: [], isDoubtful: false },
    { field: 1, was: '', text: 'Leeds', choices: [], isDoubtful: true },
  ]);
  expect(outcomesOf(done, {}).map(({ status }) => status)).toEqual(['filled', 'filled', 'offered']);
});
