import { expect, test } from 'vitest';
import { host } from '@/cli/host';
import { isKnownSkill } from '@/core/reader/known-skills';
import { loadModel } from '@/core/reader/model/model';
import { matchJob } from '@/core/resume/match/match';

const { lexicon } = await loadModel(host);

function match(description, { skills = [], text = '' } = {}) {
  const resume = { work: [], skills: skills.map((value) => ({ value })), languages: [], certifications: [] };
  return matchJob(description.split('\n'), { resume, lines: text.split('\n') }, (words) =>
    isKnownSkill(words, lexicon),
  );
}
const asked = (description) => match(description).skills.map(({ skill }) => skill);

test('each skill is listed, only mentioned or absent, under any of its names, with its words', () => {
  const { skills } = match('You know K8s, Postgres, Excel, Java and tug handling.', {
    skills: ['Kubernetes', 'Advanced Excel', 'JavaScript', 'Tug handling'],
    text: 'Summary\nMoved the ledger to PostgreSQL 15.',
  });
  expect(skills.map(({ skill, status }) => `${skill}: ${status}`)).toEqual([
    'Kubernetes: listed',
    'PostgreSQL: mentioned',
    'Excel: listed',
    'Java: absent',
    'tug handling: listed',
  ]);
  expect(skills[1]).toMatchObject({ asked: { text: 'Postgres' }, found: { line: 1, column: 20 } });
});

test.each([
  ['We go the extra mile, excel at our work and react quickly.', []],
  ['Go above and beyond for our C-suite. Access to a gym.', []],
  ['Services in Go or C++, on SQL Server and .NET', ['Go', 'C++', 'SQL Server', '.NET']],
  ['About us\nWe love Python.\nWhat you will do\nWrite Java.\nBenefits\nA course in Docker', ['Java']],
  ['Experience with tools such as Zorbex, gRPC or Quux Studio. Report to Maria.', ['Zorbex', 'gRPC', 'Quux Studio']],
  ['Gute Kenntnisse in SAP und Excel', ['SAP', 'Excel']],
])('%j asks for %j', (description, skills) => {
  expect(asked(description)).toEqual(skills);
});

test.each([
  ['5+ years of experience, with 2-3 years in a lead role', [5, 2]],
  ['At least three (3) years of experience', [3]],
  ['Mindestens 4 Jahre Berufserfahrung', [4]],
  ['Be 18 years of age; no experience is needed. The contract runs for 2024.', []],
  ['A contract for 2 years', []],
])('%j asks for %j years', (description, years) => {
  expect(match(description).yearsAsked.map((each) => each.years)).toEqual(years);
});
