import { list, patterns } from '../random';
import type { Language } from './language';
import { CULTURES } from './vocabulary';

export const GERMAN: Language = {
  code: 'de',
  culture: CULTURES.de,
  headings: {
    contact: list('Kontakt, Persönliche Daten, Persönliche Angaben, Zur Person, Kontaktinformationen'),
    summary: list('Profil, Kurzprofil, Über mich, Zusammenfassung, Berufsziel'),
    work: list(
      'Berufserfahrung, Beruflicher Werdegang, Berufliche Erfahrung, Berufspraxis, Erfahrung, Praktische Erfahrung, Berufliche Stationen, Arbeitserfahrung, Berufstätigkeit',
    ),
    education: list(
      'Ausbildung, Bildung, Studium, Bildungsweg, Ausbildung und Studium, Schulbildung, Akademische Laufbahn',
    ),
    skills: list(
      'Kenntnisse, Fähigkeiten, Kompetenzen, EDV-Kenntnisse, Fachkenntnisse, IT-Kenntnisse, Qualifikationen, Kenntnisse und Fähigkeiten, Stärken, Fertigkeiten',
    ),
    languages: list('Sprachen, Sprachkenntnisse, Fremdsprachen'),
    certifications: list('Zertifikate, Zertifizierungen, Lizenzen'),
    references: list('Referenzen'),
    other: list('Weiterbildung, Auszeichnungen, Sonstiges, Mitgliedschaften, Erfolge'),
    projects: list('Projekte, Ausgewählte Projekte'),
    volunteering: list('Ehrenamt, Engagement, Ehrenamtliche Tätigkeit'),
    publications: list('Veröffentlichungen, Publikationen'),
    interests: list('Interessen, Hobbys, Freizeit'),
  },
  months: list('Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember'),
  shortMonths: list('Jan., Feb., März, Apr., Mai, Juni, Juli, Aug., Sep., Okt., Nov., Dez.'),
  present: list('heute, aktuell, Heute, jetzt'),
  through: ['bis'],
  since: 'seit',
  at: 'bei',
  in: 'in',
  labels: {
    name: ['Name'],
    email: list('E-Mail, Mail'),
    phone: list('Telefon, Tel., Mobil'),
    address: list('Adresse, Anschrift'),
    title: list('Position, Tätigkeit'),
    company: list('Arbeitgeber, Unternehmen'),
    period: ['Zeitraum'],
    grade: list('Note, Abschlussnote'),
    degree: ['Abschluss'],
    subject: list('Fach, Studiengang, Fachrichtung'),
    institution: ['Hochschule'],
    graduated: ['Abschluss'],
  },
  lists: {
    documentTitle: ['Lebenslauf'],
    honorific: list('Dr., Dipl.-Ing., Prof. Dr., Dipl.-Kfm.'),
    personalDetail: patterns(
      'Geboren am {day}.0{digit}.19{digit}{digit} in {city}; Staatsangehörigkeit: deutsch; Familienstand: ledig; Führerschein Klasse B',
    ),
    street: patterns('{surname}straße {day}; {city}er Str. {day}; {surname}weg {day}; Am {surname}platz {digit}'),
    homeCity: list('Berlin, München, Hamburg, Köln, Frankfurt am Main, Stuttgart, Wien, Zürich, Leipzig'),
    homeCountry: list('Deutschland, Österreich, Schweiz'),
    phone: patterns('+49 30 23125 {d3}; 069 / 90009 {d3}; 0171 39200{d2}; +49 (0)40 66969 {d3}'),
    rank: list('Senior, Junior, Leitende, Stellvertretender, Freiberufliche, Technischer'),
    titleNote: patterns(' {area}; für {area}; (Teilzeit); / {title}; im Bereich {area}'),
    leader: patterns(
      'Leiter {area}; Teamleiterin {area}; Werkstudent; Praktikantin; Sachbearbeiter {area}; Abteilungsleiter; Referentin {area}; Projektmanager; Assistentin der Geschäftsführung; Techniker; Kauffrau; Mitarbeiter {area}; Inhaber; Fachkraft; Spezialistin; Meister; Auszubildende; Konstrukteur; Ingenieur; Entwickler; Berater; Mechaniker; Elektroniker; Planer; Designer; Kaufmann; Assistent; Koordinator; Prüfer; Monteur; Erzieher; Arzt; Pfleger; Fahrer; Helfer; Einkäufer; Architekt; Redakteur; Analyst; Laborant; Sekretär; Direktor',
    ),
    area: list(
      'Einkauf, Vertrieb, Marketing, Entwicklung, Logistik, Qualitätssicherung, Personal, Produktion, Kundenservice',
    ),
    employer: patterns(
      '{brand} {trade} {legalForm}; {brand} {legalForm}; {surname} & {surname} {legalForm}; {brand}; Stadtwerke {city}; {university}; Klinikum {city}; {acronym} {trade} {legalForm}; Sparkasse {city}; {brand} {trade}',
    ),
    legalForm: list('GmbH, AG, GmbH & Co. KG, SE, KG, e.V., eG'),
    trade: list(
      'Technik, Maschinenbau, Logistik, Software, Bau, Handel, Systeme, Beratung, Versicherung, Werke, Gruppe, Medien',
    ),
    employmentType: list('Vollzeit, Teilzeit, Praktikum'),
    university: patterns(
      'Universität {city}; Technische Universität {city}; Hochschule {city}; Fachhochschule {city}; TU {city}; {given}-{surname}-Universität {city}; Hochschule für {subject} {city}; IHK {city}; Berufsakademie {city}; Universität zu {city}; University of {city}',
    ),
    school: patterns(
      '{surname}-Gymnasium {city}; Gymnasium {city}; Realschule {city}; {given}-{surname}-Schule; Gesamtschule {city}; Berufskolleg {city}; {acronym} {city}',
    ),
    degree: list(
      'Bachelor of Science, Master of Science, Bachelor of Arts, B.Sc., M.Sc., Diplom, Master, Bachelor, Dipl.-Ing., Diplom-Kauffrau, Promotion, Staatsexamen, Ausbildung, Magister, B.Eng., M.A., Dr. rer. nat., Diplom-Informatiker, Geprüfter Fachwirt, Staatlich anerkannte Erzieherin, Meisterbrief, Geprüfte Technikerin',
    ),
    schoolDegree: list('Abitur, Allgemeine Hochschulreife, Mittlere Reife, Fachabitur, Matura'),
    subject: list(
      'Betriebswirtschaftslehre, Informatik, Maschinenbau, Wirtschaftsinformatik, Rechtswissenschaft, Psychologie, Medizin, Germanistik, Bauingenieurwesen, Physik, Kommunikationsdesign, Soziale Arbeit, Elektrotechnik, Volkswirtschaftslehre, Chemie, Architektur, Mathematik, Wirtschaft',
    ),
    grade: patterns('1,{digit}; 2,{digit}'),
    studyNote: patterns(
      'Schwerpunkt: {subject}; Abschlussarbeit über {skill}; Auslandssemester in {city}; Nebenfach {subject}',
    ),
    skill: list(
      'Projektmanagement, Teamfähigkeit, MS Office, SAP, Kundenberatung, Buchhaltung, Mitarbeiterführung, Qualitätsmanagement, Verhandlungsgeschick, Datenanalyse, Budgetplanung, Agile Methoden, Technisches Zeichnen, Prozessoptimierung, Arbeitsrecht, CNC-Programmierung, Analytisches Denken',
    ),
    skillGroup: list('EDV, Software, Methoden, Fachkenntnisse, Programmierung, Werkzeuge, Sonstiges'),
    level: list('sehr gut, gut, Grundkenntnisse, Experte'),
    language: list('Deutsch, Englisch, Französisch, Spanisch, Türkisch, Italienisch, Russisch, Polnisch'),
    firstLanguage: list('Muttersprache, Erstsprache'),
    abilities: list('Hören/Lesen/Sprechen/Schreiben, Verstehen/Sprechen/Schreiben'),
    licenceLabel: list('Fahrerlaubnis, Führerscheinklassen'),
    licence: list('Klassen B und BE, B, Klasse C1'),
    fluency: list('Muttersprache, fließend, verhandlungssicher, Grundkenntnisse, B2'),
    certificate: patterns(
      'Zertifikat {skill}; Ausbildereignung (AEVO); {technology} Zertifizierung; Zertifizierter {title}',
    ),
    verb: list(
      'Leitung, Planung, Betreuung, Entwicklung, Einführung, Erstellung, Koordination, Durchführung, Optimierung, Aufbau',
    ),
    tail: patterns(
      'von Projekten im Bereich {area}; für {d2} Kunden; mit {technology}; an {digit} Standorten; der Abläufe in {area} und {area}; eines Teams von {digit} Personen; sowie Schulung neuer Mitarbeitender; in enger Abstimmung mit der Geschäftsleitung',
    ),
    sentence: patterns(
      '{verb} {tail}; {verb} und {verb} {tail} {tail}; Verantwortlich für {skill} {tail}; {verb} {tail} {tail} {tail}',
    ),
    summary: patterns(
      '{title} mit {digit} Jahren Erfahrung in {skill} und {skill}; Ich suche eine Aufgabe im Bereich {area} {tail}',
    ),
    jobNote: patterns('Aufgaben:; Erfolge:; Schwerpunkte: {skill}, {skill}'),
    interest: list('Wandern, Lesen, Fotografie, Reisen, Kochen, Schach, Radfahren'),
    volunteerRole: list('Trainerin, Kassenwart, Helfer, Vorstandsmitglied'),
    onRequest: ['Auf Anfrage'],
    careerBreak: list('Elternzeit, Sabbatical, Berufliche Neuorientierung'),
  },
};
