import { squash } from './text';

export type Section = 'work' | 'education' | 'skills' | 'summary' | 'languages' | 'certifications' | 'other';

/** The usual headings in English, German, French, Spanish and Chinese. Case, accents and spacing do not matter. */
const HEADINGS: Record<Section, string> = {
  work: `experience, experiences, employment, employment history, work, work history, career, career history,
    professional background, professional history, positions, positions held, appointments, internships,
    employment experience, industry experience, teaching experience, clinical experience, military experience,
    berufserfahrung, berufliche erfahrung, beruflicher werdegang, werdegang, berufspraxis, praktika, arbeitserfahrung,
    berufliche laufbahn, expérience professionnelle, expériences professionnelles, parcours professionnel,
    experiencia, experiencia laboral, experiencia profesional, trayectoria profesional, 工作经历, 工作经验, 实习经历`,
  education: `education, education and training, educational background, academic background, academic history,
    academic qualifications, educational qualifications, education history, academics, degrees,
    education and qualifications, education and certifications, ausbildung, bildung, bildungsweg, studium,
    schulbildung, akademischer werdegang, formation, formations, études, diplômes, cursus, éducation, educación,
    formación, formación académica, estudios, 教育背景, 教育经历`,
  skills: `skills, skill, skill set, skill highlights, highlights, competencies, competences, expertise,
    areas of expertise, qualifications, technologies, tech stack, strengths, proficiencies, skills and abilities,
    skills and expertise, skills and tools, skills summary, kenntnisse, fähigkeiten, kompetenzen, edv-kenntnisse,
    it-kenntnisse, qualifikationen, compétences techniques, compétences clés, competencias, habilidades, aptitudes,
    conocimientos, 技能, 专业技能`,
  summary: `summary, profile, objective, overview, about, about me, statement, summary of qualifications, career focus,
    profil, kurzprofil, über mich, zusammenfassung, à propos, objectif, perfil, perfil profesional, resumen, sobre mí,
    objetivo, 个人简介`,
  languages: 'languages, language skills, sprachen, sprachkenntnisse, langues, idiomas',
  certifications: `certifications, certification, certificates, licenses, licences, licenses and certifications,
    certifications and licenses, zertifikate, zertifizierungen, certificats, certificaciones, certificados`,
  other: `projects, project, interests, hobbies, hobbies and interests, awards, honors, honours, honors and awards,
    awards and honors, publications, presentations, references, referees, volunteer, volunteering,
    volunteer experience, volunteer work, community service, activities, activities and honors, accomplishments,
    achievements, affiliations, memberships, information, details, contact, contact information, contact info,
    contact details, profiles, links, courses, training, patents, grants, projekte, interessen, hobbys, ehrenamt,
    weiterbildung, referenzen, kontakt, persönliche daten, projets, centres d'intérêt, loisirs, bénévolat,
    coordonnées, état civil, proyectos, intereses, voluntariado, referencias, contacto, datos personales, 项目经历, 获奖情况`,
};

const QUALIFIER =
  /^(?:professional|work|relevant|related|technical|core|key|career|academic|computer|additional|other|selected|personal|executive|my)/;
const LONGEST_HEADING = 40;

const SECTIONS = new Map(
  Object.entries(HEADINGS).flatMap(([section, names]) =>
    names.split(',').map((name) => [squash(name), section as Section] as const),
  ),
);

/** The section that a line opens, if it is one of the usual headings. */
export function sectionOpenedBy(line: string): Section | undefined {
  if (line.length > LONGEST_HEADING) return undefined;
  const name = squash(line.replace('&', 'and'));
  return SECTIONS.get(name) ?? SECTIONS.get(name.replace(QUALIFIER, ''));
}
