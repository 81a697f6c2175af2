import type { Slot } from './slots';
import { either, whole } from './words';

/**
 * How forms ask for each thing, in English, German, French and Spanish, with the commonest labels of other languages.
 * A pattern must be the whole of a label, less its fillers, so a keyword inside a question never counts.
 */

/** These mean one thing or another, depending on the fields around them. */
export type Vague = 'name' | 'company' | 'title' | 'jobTitle';

const LINK = '(?: ?(?:public|profile?|perfil|page|account|url|link|lien|enlace|address|web ?site))*';
const linkTo = (...sites: string[]): string =>
  `(?:(?:url|link|lien|enlace|profile?|perfil) )*(?:${either(...sites)})s?${LINK}`;
const LIVING = '(?:live|living|reside|residing|based(?: out)?|located|(?:permanent )?residence|residencia)';
const place = (...names: string[]): string =>
  `(?:home |residential |address )?(?:${either(...names)})(?: name| (?:permanently |where )?${LIVING})?`;
const TELEPHONE = either(
  '(?:tele?)?phone|tel|mobile?|cell(?:ular)?|(?:mobil)?telefon\\w*|handy\\w*|mobil(?!telefon)\\w*nummer|rufnummer',
  'portable|movil|celular|telefoon\\w*|cellulare|puhelin\\w*',
);
const EMAIL =
  'e ?mail(?: ?(?:address|adresse|adres|id))?|mail|adresse electronique|courriel|correo(?: electronico)?|e ?post\\w*|sahkoposti';

export const COMPANY = either(
  '(?:name )?(?:company|employer|organi[sz]ation|org)(?: (?:company|employer|organi[sz]ation))?(?: name)?',
  'arbeitgeber|unternehmen|firma|firmenname|(?:nom )?(?:entreprise|employeur|societe)',
  '(?:nombre )?(?:empresa|empleador)',
);
export const JOB_TITLE = either(
  '(?:job ?title|position|role|designation|occupation)(?: (?:title|role|position|held))?',
  'title (?:role|position)|(?:berufs|stellen|positions)bezeichnung|jobtitel|(?:intitule |titre )?poste(?: occupe)?',
  'fonction|puesto(?: trabajo)?|cargo',
);
export const SCHOOL = either(
  '(?:name )?(?:(?:educational )?institution|institute|school|university|college)(?: (?:school|university|college|institution))*(?: name| attend(?:ed)?| graduated?)?',
  '(?:name |nom |nombre )?(?:(?:hoch)?schule|universitat|bildungseinrichtung|ecole|etablissement|universite|universidad|institucion)',
  'centro(?: educativo| estudios)?',
);
export const DEGREE = either(
  '(?:degree|qualification)(?: (?:type|name|level|title|earned|obtained|diploma|qualification))?',
  '(?:studien|bildungs)?abschluss|diplome|titulacion|grado',
);
export const SUBJECT = either(
  '(?:field|area|course) study(?: major)?|major(?: (?:field|area) study| subject)?',
  'studien(?:fach|gang|richtung)|fachrichtung|(?:domaine|champ) etudes?|specialite|filiere',
  '(?:campo|area) estudios?|especialidad|carrera',
);
export const GRADE =
  '(?:cumulative |overall )?c?gpa|grade (?:point )?average|overall result|abschlussnote|notendurchschnitt|nota media';

export const WORDING: Partial<Record<Slot | Vague, RegExp>> = {
  fullName: whole(
    '(?:full|complete) ?name|first (?:name )?(?:middle )?(?:last name|surname)|name surname|(?:vor|vorname) nachname',
    'vollstandiger name|name vorname|nom (?:complet|prenom)|prenom nom|nombre (?:completo|apellidos?)',
    'nome completo|imie i nazwisko|volledige naam',
  ),
  firstName: whole(
    '(?:first ?|given ?|fore|f ?)names?|first given name|vornamen?|prenoms?|nombre pila|primer nombre',
    'voornaam|f[oø]rna[mv]n|etunimi|imie',
  ),
  middleName: whole('middle ?names?(?: initial)?|zweiter vorname|deuxieme prenom|segundo nombre'),
  lastName: whole(
    '(?:last ?|family ?|sur|l ?)name(?: surname| family name)?|last family name|(?:nach|familien|zu)name|nom famille',
    '(?:primer )?apellidos?',
    'achternaam|cognome|sobrenome|e[ft]terna[mv]n|sukunimi|nazwisko',
  ),
  name: whole('name|nom|nombres?|naam|nome|na[mv]n'),
  email: whole(
    `(?:(?:contact|preferred|best|home|adresse|direccion|confirm\\w*|re ?(?:type|enter)|repeat|verify|repet\\w+|repit\\w+) )*(?:${EMAIL})(?: (?:confirm\\w*|again|bestatig\\w+|wiederhol\\w+|contacto?|user ?name|login))?`,
  ),
  phoneCountry: whole(
    '(?:(?:tele)?phone |mobile )?(?:number )?country (?:region |territory )?(?:(?:tele)?phone |calling |dial(?:l?ing)? )?code',
    '(?:(?:tele)?phone|mobile) (?:country|prefix|code)|(?:international )?(?:dial(?:l?ing)?|calling|isd) code',
    '(?:lander|landes)vorwahl|indicatif(?: pays| telephonique)?|prefijo(?: telefonico| internacional)?|codigo pais',
  ),
  phone: whole(
    `(?:(?:contact|preferred|best|home|daytime|day|numero(?: di)?|numer|n) )*(?:${TELEPHONE})(?: (?:${TELEPHONE}))*(?: ?(?:number|no|nr|nummer|contacto?))*(?: with (?:country|area) code| reach)?`,
    '(?:(?:best )?contact|best|primary|main) (?:number|no)(?: reach)?|(?:phone|mobile) whatsapp(?: number)?',
  ),
  cityLine: whole('city (?:state|province) (?:zip|postal)(?: code)?|plz (?:wohn)?ort'),
  street: whole(
    '(?:home |mailing )?street(?: ?address| (?:name )?(?:house )?number| number name)?(?: line)?(?: 1)?',
    '(?:home |mailing )?addr(?:ess)? ?(?:line ?)?1',
    '(?:house )?number street|strasse(?: (?:haus)?(?:nummer|nr))?|adresszeile 1|(?:numero )?rue',
    'adresse (?:ligne )?1|calle(?: numero)?|straat',
  ),
  address: whole(
    '(?:(?:full|complete|home|mailing|postal|residential|permanent) )*address|adresse?(?: postale)?|anschrift',
    'direccion|domicilio',
  ),
  postalCode: whole(
    place('(?:(?:zip|post(?:al)?|pin)(?: ?code)? ?)+(?<!post|pin)'),
    'eircode|c ?p|plz|postleitzahl|code postal|codigo postal|postnummer',
  ),
  city: whole(
    place(
      '(?:city|town|suburb|municipality)(?: (?:city|town|suburb|municipality))?|stadt|ville|commune|localite|municipio|ciudad|localidad|poblacion|woonplaats|citta|cidade',
    ),
  ),
  region: whole(
    place(
      '(?:u s )?(?:state|province)(?: (?:state|province|region|county|territory))*|region(?: state| province)?',
      'county state|bundesland|(?:estado )?provincia',
    ),
  ),
  country: whole(place('country(?: region| territory)?|land|wohnsitzland|pays|pais')),
  location: whole(
    `(?:home )?location(?: city)?|where ${LIVING}(?: (?:right )?now)?|where world|(?:place |location )?residence`,
    place('(?:city|town) (?:state|province|region|country)(?: (?:province|country))*'),
    '(?:wohn|stand)?ort|wo wohn(?:st|en)|localisation|lieu (?:residence|habitation)|ou habitez vous|ubicacion|lugar residencia|donde (?:vives?|resides?)',
  ),
  linkedin: whole(linkTo('linked ?in(?: com)?')),
  github: whole(linkTo('git ?hub(?: com)?(?: git ?lab)?')),
  website: whole(
    linkTo(
      '(?:(?:online |professional )?(?:web ?site|home ?page|web ?page|web address|portfolio)(?: blog)? ?)+|webseite',
      'site(?: web| internet)?(?: personnel)?|(?:sitio|pagina) web|portafolio',
    ),
  ),
  headline: whole('(?:professional |profile |resume )?headline|professional title|titre profil|titular'),
  summary: whole(
    '(?:professional |profile |career )?summary|about me|(?:short )?bio|kurzprofil|uber mich',
    'resumen(?: profesional)?|sobre mi',
  ),
  skills: whole(
    '(?:key |technical |top |core |professional )?skill ?(?:set)?s?|kenntnisse|fahigkeiten|kompetenzen',
    'competences|habilidades|competencias|aptitudes',
  ),
  languages: whole('languages (?:spoken|speak|known)|spoken languages|sprachkenntnisse|langues parlees|idiomas'),
  certifications: whole('certifications|zertifizierungen|certificaciones'),
  company: whole(
    `(?:last )?(?:${COMPANY})`,
    'who employer|(?:name )?(?:company )?(?:where|company) work(?:ing)?(?: for)?',
  ),
  jobTitle: whole(`(?:last )?(?:${JOB_TITLE})`),
  title: whole('title'),
  school: whole(SCHOOL),
  highestDegree: whole(
    DEGREE,
    '(?:highest )?(?:completed )?(?:level education|education(?:al)? (?:level|qualification)|(?:level )?degree)(?: (?:completed|achieved|attained|obtained|earned))?',
    'highest (?:education|qualification)(?: held| obtained| completed| attained| achieved)?|hochster (?:bildungs|schul)?abschluss|niveau etudes|nivel estudios',
  ),
  major: whole(SUBJECT),
  gpa: whole(GRADE),
  graduationYear: whole('graduation year|year (?:graduat(?:ion|ed?)|passing)|abschlussjahr'),
  resumeText: whole('(?:copy )?(?:resume|cv)(?: cv| resume)?(?: text)?|lebenslauf|curriculum(?: vitae)?'),
};

export const AUTOCOMPLETE = new Map(
  Object.entries<Slot>({
    name: 'fullName',
    'given-name': 'firstName',
    'additional-name': 'middleName',
    'family-name': 'lastName',
    email: 'email',
    tel: 'phone',
    'tel-national': 'phone',
    'tel-country-code': 'phoneCountry',
    'street-address': 'street',
    'address-line1': 'street',
    'address-level2': 'city',
    'address-level1': 'region',
    'postal-code': 'postalCode',
    country: 'country',
    'country-name': 'country',
    organization: 'currentCompany',
    'organization-title': 'currentTitle',
  }),
);
