import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createLocator } from '@/core/ensemble/ground/locate';
import { fromProfile } from '@/core/extension/profile-format';
import { newEntry, NO_CORRECTIONS, withEdit, withEntry } from '@/core/resume/corrections/corrections';
import { changesOf, resumeOf, sheetOf } from '@/core/resume/corrections/sheet';
import { claimOf } from '@/core/resume/corrections/typed';
import { hrefOf } from '@/core/resume/href';
import { veilOver } from '@/core/resume/identity';
import { parseDemo, values } from '../support/resumes';
import { startGateway } from '../support/scripted-server';
import { splitVote } from '../support/view';

const { resume } = await parseDemo();
const [manager, analyst] = resume.work;
const corrected = (voted, corrections) => values(resumeOf(sheetOf(voted, corrections)));

function retitled(voted, index, value) {
  const [{ within, place }] = sheetOf(voted, NO_CORRECTIONS).work[index].fields;
  return withEdit(withEntry(NO_CORRECTIONS, within), place, { value });
}

test('without corrections the resume is the vote', () => {
  expect(resumeOf(sheetOf(resume, NO_CORRECTIONS))).toEqual(resume);
});

test.each([
  ['drops the job before it', [analyst], ['Planner']],
  ['drops its dates', [manager, { ...analyst, start: undefined, end: undefined }], ['Logistics Manager', 'Planner']],
  ['drops the job itself', [manager], ['Logistics Manager', 'Planner']],
])('a corrected title stays with its job when a later vote %s', (_, work, titles) => {
  const { work: jobs } = corrected({ ...resume, work }, retitled(resume, 1, 'Planner'));
  expect(jobs.map(({ title }) => title)).toEqual(titles);
  expect(jobs.at(-1).company).toBe('Brackenridge Supply');
});

test('a correction does not pass to another job under the same employer', () => {
  const promoted = { ...resume, work: [manager, { ...analyst, company: manager.company }] };
  const { work } = corrected({ ...promoted, work: promoted.work.slice(1) }, retitled(promoted, 0, 'Director'));
  expect(work.map(({ title }) => title)).toEqual(['Director', 'Supply Chain Analyst']);
});

test('a removed job stays removed, and an added one counts once it has a value', () => {
  const added = newEntry('work');
  const [, { fields: _fields, bullets: _bullets, ...second }] = sheetOf(resume, NO_CORRECTIONS).work;
  const corrections = withEntry(withEntry(NO_CORRECTIONS, { ...second, isRemoved: true }), added);
  expect(corrected({ ...resume, work: [analyst] }, corrections).work).toEqual([]);
  expect(corrected(resume, withEdit(corrections, `${added.place}/title`, { value: 'Clerk' })).work).toMatchObject([
    { title: 'Logistics Manager' },
    { title: 'Clerk' },
  ]);
  expect(withEntry(corrections, { ...added, isRemoved: true }).entries).toHaveLength(1);
});

test('a skill that lost the vote keeps its votes, and can be added back', async () => {
  const { resume: voted } = await parseDemo({ gateway: { url: (await startGateway(splitVote)).url } });
  expect(values(voted.skills)).not.toContain('Negotiation');
  const sheet = sheetOf(voted, withEdit(NO_CORRECTIONS, 'skills/negotiation', voted.lostSkills[0]));
  const { skills, lostSkills } = resumeOf(sheet);
  expect([skills.at(-1).votes.map(({ value }) => value), lostSkills]).toEqual([
    [null, null, 'Negotiation', 'Negotiation'],
    undefined,
  ]);
  expect(changesOf(sheet)).toEqual([{ place: 'skills/negotiation', from: null, to: 'Negotiation' }]);
});

test('typed text is normalised and given its nearest words, or refused', () => {
  const lines = ['Acme, March 2021', 'Python 3', 'Acme, 03/2021'];
  const context = { lines, locate: createLocator({ lines: lines.map((text) => ({ text })) }), near: 2 };
  expect(claimOf('start', 'mar 2021', context)).toEqual({
    value: '2021-03',
    source: { line: 2, column: 6, text: '03/2021' },
  });
  expect(claimOf('company', ' Acme ', context).source.line).toBe(2);
  expect(claimOf('skills', 'python 3', context)).toMatchObject({ value: 'Python', source: { text: 'Python 3' } });
  expect(claimOf('end', 'Present', context)).toEqual({ value: 'present' });
  expect(claimOf('department', 'Digital media', context)).toEqual({ value: 'DIGITAL-MEDIA' });
  expect(() => claimOf('start', 'Marhc 2021', context)).toThrow('Write a date');
  expect(() => claimOf('email', 'ann at example.org', context)).toThrow('Write an address');
});

test('only http, https, mailto and tel links are live', () => {
  expect(['javascript:alert(1)', 'data:text/html,x', 'file:///cv.pdf'].map((link) => hrefOf('website', link))).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect(hrefOf('title', 'https://example.org')).toBeUndefined();
  expect(hrefOf('github', 'https://github.com/ann')).toBe('https://github.com/ann');
  expect(hrefOf('phone', '+1 503 555 0142')).toBe('tel:+15035550142');
  expect(hrefOf('email', 'a?cc=b@example.org')).toBe('mailto:a%3Fcc%3Db@example.org');
});

test('a blind review masks the name wherever it stands, and contact details that no voter read', () => {
  const city = { field: 'city', value: 'Lyon', source: { line: 0, column: 12, text: 'Lyon' } };
  const lines = ['Élise Park, Lyon', 'ÉLISE led Parkway in Lyon', 'e@example.org +33 1 99 00 12 34'];
  expect(veilOver([{ field: 'name', value: 'Élise Park' }, city]).lines(lines)).toEqual([
    '••••• ••••, ••••',
    '••••• led Parkway in Lyon',
    '••••••••••••• ••• • •• •• •• ••',
  ]);
});

test('the saved sample of a profile opens, and one of a later version is refused in plain words', () => {
  const sample = JSON.parse(readFileSync('test/samples/profile-1.json', 'utf8'));
  const { job, file } = fromProfile(sample);
  expect(corrected(job.result.resume, job.corrections)).toMatchObject({
    basics: { name: 'Ines Holloway' },
    work: [{ title: 'Head Cook', company: 'Tern Diner' }],
    skills: ['Menu planning'],
  });
  expect([job.profile, file.name, atob(file.base64).slice(0, 4)]).toEqual(['Kitchen', 'ines.txt', 'Ines']);
  expect(() => fromProfile({ ...sample, version: 99 })).toThrow('from a later version');
});
