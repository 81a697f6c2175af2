import { expect, test } from 'vitest';
import { degreeLevelOf } from '@/core/resume/degrees';
import { findEmails } from '@/core/resume/emails';
import { yearsOfExperience } from '@/core/resume/experience';
import { splitName } from '@/core/resume/names';
import { findPhones, normalisePhone } from '@/core/resume/phones';
import { foldSkill } from '@/core/resume/skills';

test.each([
  ['Tel. +44 (0)20 7946 0321', '+44 20 7946 0321'],
  ['0044 20 7946 0321', '+44 20 7946 0321'],
  ['Telefon: 030 / 23125 417', '030 / 23125 417'],
  ['Mob.7700900461', '7700900461'],
  ['Phone-7700900461', '7700900461'],
  ['Dayton, OH 45402 937-555-0163', '937-555-0163'],
  ['(123) 456-7890 | Portland', '(123) 456-7890'],
])('the phone in %s', (line, expected) => {
  expect(findPhones(line).map(normalisePhone)).toEqual([expected]);
});

test.each([
  '2013 - 2017',
  '03/2013 - 07/2015',
  '12.04.1988',
  '04/17 - 11/22',
  '02 - 09/2018',
  'REF-7700900461',
  'Portland 97201',
])('%s is no phone', (line) => {
  expect(findPhones(line)).toEqual([]);
});

test('skills fold to one name, and different skills stay apart', () => {
  const skills = ['Python 3', 'ReactJS', 'ms excel', 'C', 'C++', 'C#', 'Java', 'javascript', 'Beekeeping'];
  expect(skills.map(foldSkill)).toEqual([
    'Python',
    'React',
    'Excel',
    'C',
    'C++',
    'C#',
    'Java',
    'JavaScript',
    'Beekeeping',
  ]);
});

test.each([
  ['Ines Marta Holloway', { first: 'Ines', middle: 'Marta', last: 'Holloway' }],
  ['Joost van den Akker', { first: 'Joost', last: 'van den Akker' }],
  ['Sukarti', { first: 'Sukarti' }],
  ['Dr. Ann Lee Jr., PhD', { first: 'Ann', last: 'Lee' }],
  ['LEE, Ann', { first: 'Ann', last: 'LEE' }],
])('the parts of %s', (name, parts) => {
  expect(splitName(name)).toEqual(parts);
});

test.each([
  ['Microsoft Excel 2016', 'Excel'],
  ['Adobe Photoshop', 'Photoshop'],
  ['HTML5', 'HTML'],
  ['AngularJS', 'AngularJS'],
  ['Windows 10', 'Windows 10'],
  ['Amazon S3', 'Amazon S3'],
])('the skill %s is %s', (written, folded) => {
  expect(foldSkill(written)).toBe(folded);
});

test('years of experience count overlapping jobs once', () => {
  const job = (start, end) => ({ start: { value: start }, end: { value: end }, bullets: [] });
  const jobs = [job('2020-01', '2021-12'), job('2021-01', '2022-12'), job('2026-01', 'present')];
  expect(yearsOfExperience(jobs, new Date(2026, 5, 15))).toBe(3.5);
  expect(yearsOfExperience([job('2015', '2019')])).toBe(4);
});

test.each([
  ['Ph.D.', 'doctorate'],
  ['Diplom-Ingenieur', 'master'],
  ['B.Sc. (Hons)', 'bachelor'],
  ['Associate of Arts', 'associate'],
  ['High School Diploma', 'high school'],
  ['Baccalauréat', 'high school'],
  ['Evening course', undefined],
])('the level of %s', (degree, level) => {
  expect(degreeLevelOf(degree)).toBe(level);
});

test('a house number after a dash is no part of the phone, and an extension of a short number is', () => {
  expect(findPhones('+44 7700 900209 - 1427 Birdcage Street')).toEqual(['+44 7700 900209']);
  expect(findPhones('030 23125 - 101')).toEqual(['030 23125 - 101']);
});

test('a slash parts two whole phone numbers', () => {
  expect(findPhones('7700900461 / 7700900462')).toEqual(['7700900461', '7700900462']);
});

test('an address loses a label that hangs on it, and keeps its own start', () => {
  expect(findEmails('Email-ines@example.org mail-room@example.org')).toEqual([
    'ines@example.org',
    'mail-room@example.org',
  ]);
});

test.each([
  ['Ing Mei Tan', { first: 'Ing', last: 'Tan' }],
  ['Dr. med. Uta Brandt', { first: 'Uta', last: 'Brandt' }],
  ['Ana del Carmen Soto Vidal', { first: 'Ana del Carmen', last: 'Soto Vidal' }],
])('the given name in %s', (name, parts) => {
  expect(splitName(name)).toMatchObject(parts);
});

test('vocational and school awards are no university degrees', () => {
  expect(['Grado Medio', 'Grado Superior', 'HSC'].map(degreeLevelOf)).toEqual([
    'certificate',
    'associate',
    'high school',
  ]);
});

test('a job within one year counts as half of it', () => {
  expect(yearsOfExperience([{ start: { value: '2018' }, end: { value: '2018' }, bullets: [] }])).toBe(0.5);
});
