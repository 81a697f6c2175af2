import type { Field } from '../field';
import { anywhere, plainOf, whole, wordsOf, wordsOfName } from './words';

/** Why a field is the person's to answer, whatever else its words suggest. */
type Limit = 'trap' | 'otherPerson' | 'sensitive';

const TRAP = anywhere(
  'leave (?:this |it )?(?:field |box )?(?:blank|empty)(?! if| unless)|do not fill|if you are (?:a )?human|for robots',
  'honey ?pot|beecatcher|^hp|captcha|leer lassen|laisse[rz] (?:ce champ )?vide|dej[ae]r? (?:este campo )?(?:en blanco|vacio)',
);

const OTHER_PERSON = anywhere(
  'referee?s?|references?|referr(?:al|als|er|ed|ing)|emergency|next of kin|supervisor|manager|recruiter|spouse|guardian',
  'parents?|father|mother|relatives?|friend|colleague|contact person|their|beneficiary|witness|agency',
  'referenz\\w*|notfall\\w*|ansprechpartner\\w*|vorgesetzte\\w*|empfohlen|empfehl\\w+',
  'referent|urgence|parrain\\w*|coopt\\w+|conjoint|referencias?|referid[oa]|emergencia|conyuge',
);

const SENSITIVE = anywhere(
  'gender|sex|sexual|race|ethnic\\w*|hispanic|veteran|disabilit\\w+|religio\\w+|pronouns?|marital|birth\\w*|born|age|eeoc?',
  'nationality|citizen\\w*|passport|visa|sponsor\\w*|authori[sz]\\w+|right to work|permit|criminal|convict\\w+|ssn|social security',
  'salary|compensation|pay|wage|ctc|consent|agree|acknowledge|certify|signature|typ(?:e|ing) your full name|privacy|password|motivation|cover ?letter|why',
  'geschlecht|geburt\\w*|\\w*behinder\\w+|staatsang\\w+|gehalt\\w*|einwillig\\w+|datenschutz\\w*|unterschrift|anschreiben|warum',
  'sexe|genre|naissance|nationalite|handicap|salaire|salariales?|remuneration|pourquoi',
  'genero|sexo|nacimiento|nacionalidad|discapacidad|salari(?:o|al)|consentimiento',
);

/** Headings are matched more narrowly than labels, because a vacancy may be called "Emergency Care Manager". */
const OTHERS_SECTION = anywhere(
  '(?<!job |vacancy )(?:referees?|references?)(?: \\d| one| two| details| information| contacts?)*$|references',
  'emergency contacts?|in case of emergency|next of kin|refer (?:a|someone)|referr(?:er|als?|ed by)|who referred',
  '(?:supervisor|manager|parent|guardian|spouse|friend|recruiter|agency)(?: s)? (?:details|information|contact|name)',
  '^(?:supervisor|parent|guardian|parent guardian|spouse)$|contact person|referenz(?:en|person)|notfallkontakt\\w*',
  '^(?:cooptation|parrain\\w*|representant legal|erziehungsberechtigte\\w*|gesetzlicher? vertreter\\w*|tutor legal)$',
  '^(?:vendor|supplier|client|agency|submitter)(?: details| information)?$|^(?:submitted|sourced|recommended|nominated) by$',
  'persona de contacto|^(?:hiring manager|recruiter|interviewers?|father|mother|dependents?|family (?:details|members?))$',
  'ansprechpartner|(?:cas|contact) d urgence|personne a (?:contacter|prevenir)|referencias|contacto de emergencia',
);

const SENSITIVE_SECTION = anywhere(
  'self identif\\w+|equal (?:employment )?opportunit\\w+|demographic\\w*|diversity (?:survey|monitoring|questions)',
  'signature$|^declaration$|place of birth|citizenship$',
);

const OTHER_PURPOSE = whole(
  '.*\\b(?:job alerts?|newsletter|subscribe|(?:share|email|send) this job|search (?:for )?jobs|job search)\\b.*',
  '(?:\\w+ )?(?:log ?in|sign in)|anmelden|connexion|iniciar sesion',
  '(?:job|work|location) preferences|(?:preferred|desired) (?:work )?locations?|(?:previous|former) (?:address|name)\\w*',
);

export function limitOf({ label, nearby, hint, names, captions }: Field): Limit | undefined {
  // An example, such as "e.g. Product Manager", is not the subject.
  const asked = wordsOf((label || nearby || hint).replace(/\b(?:e\.?g|z\. ?B|for example)\b.*/i, ''));
  const named = names.map(wordsOfName);
  const headings = captions.map(plainOf);
  if ([asked, wordsOf(hint), ...named].some((words) => TRAP.test(words))) return 'trap';
  if ([asked, ...named].some((words) => OTHER_PERSON.test(words))) return 'otherPerson';
  if (headings.some((words) => OTHERS_SECTION.test(words))) return 'otherPerson';
  // Advice in brackets, such as "as on your passport", does not change the subject.
  const isSensitive = SENSITIVE.test(plainOf(label || nearby || hint)) || /\b(?:birth|signature)\b/.test(asked);
  return isSensitive || headings.some((words) => SENSITIVE_SECTION.test(words)) ? 'sensitive' : undefined;
}

/** A log-in, a job alert or a wish list asks for an email or a city too. */
export const servesOtherPurpose = ({ captions }: Field): boolean =>
  captions.slice(0, 2).some((caption) => OTHER_PURPOSE.test(plainOf(caption)));
