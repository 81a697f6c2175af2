import { expect, test } from 'vitest';
import { slotsOf } from './fields';

/** No heading or label here that stands for someone else is in any list of the matcher's. */

const under = (heading, ...fields) =>
  fields.map((field) => ({ ...(typeof field === 'string' ? { label: field } : field), captions: [heading].flat() }));
const OWN = ['Full name', 'Email'];

test.each([
  ['a second person', under('Your climbing partner', 'Name', 'Mobile', 'LinkedIn', 'Current employer'), '- - - -'],
  ['a second person with no name', under('Landlord', 'Email', 'Phone', 'City'), '- - -'],
  ['a place', under('Dream destination', 'City', 'Country'), '- -'],
  ['a firm', under('Umbrella firm', 'Company', 'Phone', 'Address', 'Website'), '- - - -'],
  ['a vacancy', under('The opening', 'Company', 'Job title', 'Location', 'Skills'), '- - - -'],
  ['an unknown language', under('Osoba polecająca', 'E-mail', 'Telefon'), '- -'],
  ['a harmless heading under an unknown one', under(['Contact details', 'Landlord'], 'City'), '-'],
  ['a place beside one’s own', under('Plans', 'Current location', 'Country'), 'location -'],
  ['a second name with no heading', ['Name of your mentor', 'Phone', 'Company', 'City'], '- - - -'],
  ['a row of something else', under('Time in uniform', 'Organisation', 'Role', 'From', 'To'), '- - - -'],
  ['a row of work', under('Where have you worked?', 'Company', 'From', 'To'), 'work.0.company work.0.start work.0.end'],
  ['a relationship', ['Relationship', 'Phone'], '- -'],
  ['an employer’s place', ['Postcode', 'Current employer', 'City'], 'postalCode currentCompany -'],
  ['a word that the markup repeats', [{ label: 'Coach phone', names: ['coach_tel'], autocomplete: 'tel' }], '-'],
  ['an owner', [{ label: "Coach's phone", autocomplete: 'tel' }], '-'],
  ['a remark beside a plain label', ['Mobile (coach)', 'Phone'], '- phone'],
  ['a heading of harmless words', under('Where do you live?', 'City', 'Country'), 'city country'],
  ['the only phone', under('Ring ring!', 'Phone'), 'phone'],
  ['the only address', under('Home sweet home', 'Street', 'City', 'Postcode'), 'street city postalCode'],
  ['an address before a name', under('Hourly staff', 'Street', 'City', 'Name of your coach'), 'street city -'],
  ['autocomplete', under('Nest', { label: 'City', autocomplete: 'address-level2' }), 'city'],
  ['a link beside one that only a person has', under('Show off', 'LinkedIn', 'Website'), 'linkedin website'],
  ['the upload’s neighbours', under('Wow us', { label: 'CV', kind: 'file' }, 'Summary'), 'resumeFile summary'],
  ['the present job', under('Your current gig', 'Company', 'Title'), 'lastCompany lastTitle'],
  ['one’s own link after a name', ['Name of your mentor', 'LinkedIn', 'Current employer'], '- linkedin currentCompany'],
])('after the candidate’s name and email: %s', (_, fields, slots) => {
  expect(slotsOf(...OWN, ...fields).join(' ')).toBe(`fullName email ${slots}`);
});

test.each([
  ['a chatty heading', under('Ready to fly?', ...OWN, 'City', 'Company'), 'fullName email city lastCompany'],
  [
    'a heading for each part',
    [...under('Hey, rockstar', 'First name', 'Last name'), ...under('Stay in the loop', 'Email', 'Phone', 'City')],
    'firstName lastName email phone city',
  ],
  [
    'someone else comes first',
    [...under('Placement officer', ...OWN, 'Mobile'), ...under('Personal details', ...OWN, 'Phone')],
    '- - - fullName email phone',
  ],
  ['the sender comes last', ['Candidate name', 'Email', 'Your name', 'Your phone'], 'fullName email - -'],
  ['help over one part of the name', [...under('In capitals', 'First name'), 'Last name'], 'firstName lastName'],
  ['another spelling', ['Full name', 'Name in Greek', 'Suffix', 'Email'], 'fullName - - email'],
  ['a heading before a placeholder', [{ nearby: 'Come and work with us', hint: 'Your name' }], 'fullName'],
  ['a label before a placeholder', [{ nearby: 'Dream destination', hint: 'City' }], '-'],
  ['the sender comes first', ['Your name', 'Your email', 'Candidate name', 'Email'], '- - fullName email'],
  ['a step with two people', [...under('Voucher 1', ...OWN), ...under('Voucher 2', ...OWN)], '- - - -'],
  ['a step with two harmless people', [...under('First person', ...OWN), ...under('Second person', ...OWN)], '- - - -'],
  ['two people and no sign', [...under('Tutor', ...OWN), ...under('Pupil', ...OWN, 'Phone')], '- - - - -'],
  ['a step with an acquaintance', under('Who knows you best?', ...OWN, 'Relationship'), '- - -'],
  ['a step with no name', under(['Address', 'Night Porter'], 'City', 'Country'), 'city country'],
  ['the vacancy ahead of the name', ['Company', 'Location', ...OWN], '- - fullName email'],
])('%s', (_, fields, slots) => {
  expect(slotsOf(...fields).join(' ')).toBe(slots);
});
