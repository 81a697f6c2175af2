import { list, patterns } from '../random';
import type { Language } from './language';
import { CULTURES } from './vocabulary';

export const FRENCH: Language = {
  code: 'fr',
  culture: CULTURES.fr,
  headings: {
    contact: list('Contact, Coordonnées, Informations personnelles, État civil'),
    summary: list('Profil, À propos, Résumé, Objectif, Présentation'),
    work: list(
      'Expérience professionnelle, Expériences professionnelles, Expérience, Parcours professionnel, Expériences, Emplois, Stages, Expérience de travail',
    ),
    education: list('Formation, Formations, Études, Diplômes, Éducation, Parcours académique, Diplômes et formations'),
    skills: list(
      "Compétences, Compétences techniques, Informatique, Outils, Savoir-faire, Compétences clés, Domaines d'expertise, Atouts, Logiciels",
    ),
    languages: list('Langues, Compétences linguistiques'),
    certifications: list('Certifications, Certificats, Habilitations'),
    references: ['Références'],
    other: list('Distinctions, Divers, Réalisations, Informations complémentaires'),
    projects: list('Projets, Projets personnels'),
    volunteering: list('Bénévolat, Vie associative, Engagements'),
    publications: ['Publications'],
    interests: list("Centres d'intérêt, Loisirs, Intérêts"),
  },
  months: list('janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre'),
  shortMonths: list('janv., févr., mars, avr., mai, juin, juil., août, sept., oct., nov., déc.'),
  present: list("aujourd'hui, présent, Présent, en cours"),
  through: ['à'],
  since: 'depuis',
  at: 'chez',
  in: 'en',
  labels: {
    name: ['Nom'],
    email: list('E-mail, Courriel'),
    phone: list('Tél., Téléphone, Portable'),
    address: ['Adresse'],
    title: list('Poste, Fonction'),
    company: list('Entreprise, Employeur'),
    period: ['Période'],
    grade: list('Mention, Moyenne'),
    degree: ['Diplôme'],
    subject: list('Spécialité, Filière'),
    institution: ['Établissement'],
    graduated: list('Obtenu en, Promotion'),
  },
  lists: {
    documentTitle: list('Curriculum vitae, CV'),
    honorific: list('Dr, Mme, M.'),
    personalDetail: patterns(
      'Née le {day}/0{digit}/19{digit}{digit} à {city}; Permis B; Nationalité française; 3{digit} ans',
    ),
    street: patterns(
      '{day} rue {surname}; {day} avenue {given} {surname}; {day}, boulevard de {city}; {digit} place des {surname}s',
    ),
    homeCity: list('Paris, Lyon, Marseille, Lille, Toulouse, Nantes, Bruxelles, Genève, Montréal'),
    homeCountry: list('France, Belgique, Suisse, Canada'),
    phone: patterns('06 39 98 {d2} {d2}; +33 6 39 98 {d2} {d2}; 01.99.00.{d2}.{d2}'),
    rank: list('Assistant, Responsable, Apprentie'),
    titleNote: patterns(' senior; junior; stagiaire; en alternance; (CDD); adjointe; / {title}; en {area}; principal'),
    leader: patterns(
      "Responsable {area}; Chef de projet; Directeur {area}; Assistante de direction; Stagiaire; Chargé de {area}; Technicienne; Gérant; Chef d'équipe; Gestionnaire {area}; Conseillère; Coordinateur {area}; Analyste; Concepteur; Ingénieur; Animateur; Développeur; Collaborateur; Formateur; Opérateur; Agent; Secrétaire; Architecte; Chercheur; Acheteur; Médecin; Serveur; Rédacteur; Employé; Ouvrier; Administrateur; Dessinateur",
    ),
    area: list('marketing, logistique, qualité, achats, production, communication, ressources humaines, maintenance'),
    employer: patterns(
      '{trade} {brand} {legalForm}; {trade} {brand}; {brand} {legalForm}; {brand}; {trade} {surname} & Associés; {brand} {trade}; {university}; Mairie de {city}; CHU de {city}; {acronym}; {surname} {surname} {trade}',
    ),
    legalForm: list('SAS, SA, SARL, Ltd., Inc.'),
    trade: list(
      'Groupe, Cabinet, Société, Agence, Banque, Ateliers, Laboratoires, Conseil, Transports, Industries, Hôtel, Éditions',
    ),
    employmentType: list('CDI, CDD, Stage, Alternance'),
    university: patterns(
      'Université de {city}; Université {given} {surname}; Université {city} {digit}; École supérieure de {subject} de {city}; IUT de {city}; {acronym} {city}; Institut {surname}; École {surname}; Sciences Po {city}; Université {given} {surname} {city} {digit}',
    ),
    school: patterns('Lycée {given} {surname}; Lycée {surname}; Lycée Saint-{given}; {acronym} {city}'),
    degree: list(
      "Master, Licence, Master 2, BTS, DUT, Diplôme d'ingénieur, Doctorat, Licence professionnelle, Master 1, Maîtrise, MBA, CAP, Diplôme d'État, Bachelor, Licence ès sciences",
    ),
    schoolDegree: list('Baccalauréat, Baccalauréat scientifique, Bac professionnel'),
    subject: list(
      "Informatique, Droit, Gestion, Économie, Marketing, Génie civil, Commerce international, Lettres modernes, Biologie, Droit des affaires, Droit public, Sciences politiques, Langues étrangères appliquées, Chimie organique, Ressources humaines, Mathématiques appliquées, Sciences de l'éducation, Comptabilité et gestion, Génie mécanique, Histoire, Communication",
    ),
    grade: patterns('bien; très bien; 1{digit}/20'),
    studyNote: patterns('Mémoire sur {skill}; Option {subject}; Semestre Erasmus à {city}; Major de promotion'),
    skill: list(
      "Gestion de projet, Travail en équipe, Pack Office, Négociation, Relation client, Analyse de données, Rigueur, Management d'équipe, Rédaction, Comptabilité générale, Veille réglementaire, Prise de parole, Gestion des stocks, Autonomie, Audit interne, Sens de l'organisation",
    ),
    skillGroup: list('Outils, Logiciels, Langages, Méthodes, Techniques, Bureautique, Métier, Domaines'),
    level: list('avancé, intermédiaire, notions, expert'),
    language: list('Français, Anglais, Espagnol, Allemand, Italien, Arabe, Portugais'),
    firstLanguage: list('Langue maternelle'),
    abilities: list('Écouter/Lire/Parler/Écrire, Compréhension/Oral/Écrit'),
    licenceLabel: list('Permis, Permis de conduire'),
    licence: list('Permis B, B'),
    fluency: list('langue maternelle, courant, bilingue, notions, B2'),
    certificate: patterns('Certification {technology}; TOEIC 9{d2}; Certificat en {subject}; CACES {digit}'),
    verb: list(
      'Gestion, Suivi, Mise en place, Pilotage, Développement, Rédaction, Animation, Organisation, Conception, Encadrement',
    ),
    tail: patterns(
      "des projets de {area}; pour {d2} clients; avec {technology}; sur {digit} sites; d'une équipe de {digit} personnes; et formation des nouveaux arrivants; du budget annuel; en lien avec la direction {area}",
    ),
    sentence: patterns(
      '{verb} {tail}; {verb} {tail} {tail}; Participation à la refonte {tail} {tail}; {verb} {tail} {tail} {tail}',
    ),
    summary: patterns("{title} avec {digit} ans d'expérience en {area}; Je recherche un poste en {area} {tail}"),
    jobNote: patterns('Missions :; Réalisations :; Environnement : {technology}, {technology}'),
    interest: list('Randonnée, Lecture, Voyages, Cuisine, Théâtre, Natation'),
    volunteerRole: list('Bénévole, Trésorière, Président, Animatrice'),
    onRequest: ['Sur demande'],
    careerBreak: list('Congé parental, Année sabbatique'),
  },
};
