import { expect, test } from 'vitest';
import { match } from '@/core/form/match/match';
import { fieldsOf } from './fields';

function slotsOf(...described) {
  const fields = fieldsOf(...described);
  const matches = match(fields);
  return fields.map((field) => Object.values(matches.get(field) ?? { slot: '-' }).join('.'));
}

const LABELS = {
  fullName: [
    'Your name*',
    'Full legal name (as on your passport)',
    'Vor- und Nachname',
    'Nom et prénom',
    'Nombre y apellidos',
    'First and last name',
    'Applicant Name',
  ],
  firstName: [
    'Legal First Name',
    'Given name(s)',
    'Vorname / First name',
    'Prénom',
    'Name (First)',
    'First Name First Name',
  ],
  lastName: ['Surname (Required)', 'Last name/Family name', 'Familienname', 'Nom de famille', 'Apellidos'],
  email: [
    'E-Mail-Adresse',
    'What is your email address?',
    'Adresse e-mail',
    'Correo electrónico',
    'Email ID',
    'Email\nWe use it to send you updates',
    'Dirección de correo electrónico',
    'Email (we will not share it)',
  ],
  phone: [
    'Mobile phone number',
    'Phone (include country code)',
    'Telefonnummer',
    'Numéro de téléphone',
    'Teléfono móvil',
    'Contact number',
    'What is the best phone number to reach you?',
    'Phone #',
  ],
  street: ['Address Line 1', 'Straße und Hausnummer', 'Street address'],
  city: ['City/Town', 'Which city do you live in?', 'Ville', 'Ciudad de residencia'],
  region: ['State/Province', 'In which state do you permanently reside?', 'Bundesland'],
  postalCode: ['ZIP / Postal code', 'PLZ', 'Code postal', 'Código postal'],
  country: [
    'Country of residence',
    'What country are you based in?',
    'Pays',
    'Which country are you currently residing in?',
  ],
  location: [
    'Where are you currently based?',
    'Wohnort',
    'City and state',
    'Current location (city, country)',
    'What city and state do you live in?',
  ],
  linkedin: [
    'LinkedIn Profile URL',
    'Do you have a LinkedIn profile? If so, add the link.',
    'Perfil de LinkedIn',
    'Link zu deinem LinkedIn-Profil',
  ],
  github: ['GitHub', 'Please share a link to your GitHub or another code repository.'],
  website: ['Personal website', 'Website, blog or portfolio', 'Site web', 'Portfolio URL', 'Portfolio or GitHub link'],
  currentCompany: ['Current employer', 'Who is your current employer?', 'Aktueller Arbeitgeber', 'Entreprise actuelle'],
  lastCompany: ['Current or most recent employer', 'Current/Last Company', 'Current or previous employer'],
  currentTitle: [
    'Current job title',
    'Puesto actual',
    'Current title (e.g. Product Manager)',
    'What is your current role?',
  ],
  school: ['Which university did you attend?'],
  highestDegree: ['Highest level of education completed'],
  '-': [
    'Which city would you show a visitor first?',
    "Referee's name",
    'Next of kin name',
    'Second email',
    'Email (secondary)',
    'Work phone',
    'Fax',
    'Phone extension',
    'Maiden name',
    'First name (Katakana)',
    'User name',
    'Company website',
    'Preferred location',
    'Country of birth',
    'Country of citizenship',
    'Address line 2',
    'Title',
    'Job title',
    'Position applied for',
    'Start date',
    'Please state',
    'Phone type',
    'Address type',
    'Previous employer',
    'Are you currently in school?',
    'What is your degree in?',
    'Search location',
    'Standort',
    'Tell us about something you built, with GitHub links',
    'Other links (GitHub, blog)',
    'Portfolio password',
    'Link to your company website',
    'Expected salary',
    'Signature (full name)',
    'Did you find us on LinkedIn?',
    'Link to a GitHub project you are proud of',
    'Name des Ansprechpartners',
    'Lieu de naissance',
    'Teléfono de emergencia',
    'Website (leave this field blank)',
    'N/A',
    'Post',
    'Type',
    'Contact name',
    'Which skills would you like to learn?',
    'Which country do you want to work in?',
    'Name of the employee',
  ],
};

test.each(Object.entries(LABELS).flatMap(([slot, labels]) => labels.map((label) => [label, slot])))(
  '"%s" is %s',
  (label, slot) => {
    expect(slotsOf(label)).toEqual([slot]);
  },
);

test.each([
  ['an email box with a name in its placeholder', [{ type: 'email', hint: 'your.name@example.org' }], ['email']],
  ['only the candidate’s name', ['Full name', "Referee's name", 'Next of kin name'], ['fullName', '-', '-']],
  [
    'an email is confirmed, and never repeated',
    ['Email', 'Confirm email', '2nd E-Mail', 'Email'],
    ['email', 'email', '-', '-'],
  ],
  ['one phone goes in one box', ['Home phone', 'Cell phone', 'Work phone'], ['-', 'phone', '-']],
  ['"Name" beside a first name', ['Vorname', 'Name'], ['firstName', 'lastName']],
  ['"Nombre" beside a last name', ['Nombre', 'Apellidos'], ['firstName', 'lastName']],
  ['"Address" beside a city', ['Address', 'City'], ['street', 'city']],
  ['"Title" beside a company', ['Company', 'Title'], ['lastCompany', 'lastTitle']],
  [
    '"Title" after a company, as a list',
    ['Company', { label: 'Title', kind: 'select', options: ['Mr', 'Ms'] }],
    ['lastCompany', '-'],
  ],
  ['a list of offices', [{ label: 'Location', kind: 'select', options: ['Chicago', 'Leeds'] }], ['-']],
  [
    'a label outranks a careless autocomplete',
    [
      { label: "Manager's email", autocomplete: 'email' },
      { label: 'Second email', autocomplete: 'email' },
      { label: 'Project name', autocomplete: 'name' },
    ],
    ['-', '-', '-'],
  ],
  [
    'markup speaks for an unknown language',
    [
      { label: 'Jméno', names: ['candidate[first_name]'] },
      { label: '姓', autocomplete: 'family-name' },
      { label: 'Эл. почта', type: 'email' },
    ],
    ['firstName', 'lastName', 'email'],
  ],
  ['another person’s section', [{ label: 'Phone', captions: ['Contact details', 'Emergency contact'] }], ['-']],
  ['a vacancy’s title is no section', [{ label: 'Phone', captions: ['Emergency Care Manager'] }], ['phone']],
  ['a honeypot’s markup', [{ label: 'Website', names: ['website', 'beecatcher'] }], ['-']],
  ['a newsletter beside the form', [{ label: 'Email', form: 1 }, 'Name', 'Email'], ['-', 'fullName', 'email']],
  [
    'the upload that keeps the resume',
    ['Autofill from resume', 'Cover letter', 'Resume/CV'].map((label) => ({ label, kind: 'file' })),
    ['-', '-', 'resumeFile'],
  ],
  [
    'rows, and then the day one could start',
    ['School', 'Start date', 'School', 'Start date', 'Start date'].map((label) => ({ label, captions: ['Education'] })),
    ['education.0.institution', 'education.0.start', 'education.1.institution', 'education.1.start', '-'],
  ],
  [
    'a row with no heading',
    ['Employer', 'Position', 'From', 'To'],
    ['work.0.company', 'work.0.title', 'work.0.start', 'work.0.end'],
  ],
  [
    'an employer’s phone',
    ['Employer', 'Phone'].map((label) => ({ label, captions: ['Employment history'] })),
    ['work.0.company', '-'],
  ],
])('%s', (_, fields, slots) => {
  expect(slotsOf(...fields)).toEqual(slots);
});
