import { list, patterns } from '../random';
import type { Language } from './language';
import { CULTURES } from './vocabulary';

export const SPANISH: Language = {
  code: 'es',
  culture: CULTURES.es,
  headings: {
    contact: list('Contacto, Datos personales, Información de contacto'),
    summary: list('Perfil, Perfil profesional, Sobre mí, Resumen, Objetivo'),
    work: list(
      'Experiencia laboral, Experiencia profesional, Experiencia, Trayectoria profesional, Historial laboral, Prácticas',
    ),
    education: list('Educación, Formación académica, Formación, Estudios, Educación y formación'),
    skills: list(
      'Habilidades, Competencias, Aptitudes, Conocimientos, Informática, Herramientas, Habilidades técnicas, Capacidades',
    ),
    languages: ['Idiomas'],
    certifications: list('Certificaciones, Certificados'),
    references: ['Referencias'],
    other: list('Logros, Premios, Otros datos, Cursos, Formación complementaria'),
    projects: ['Proyectos'],
    volunteering: ['Voluntariado'],
    publications: ['Publicaciones'],
    interests: list('Intereses, Aficiones'),
  },
  months: list('enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre'),
  shortMonths: list('ene., feb., mar., abr., may., jun., jul., ago., sept., oct., nov., dic.'),
  present: list('actualidad, presente, Actualidad, hoy'),
  through: list('a, hasta'),
  since: 'desde',
  at: 'en',
  in: 'en',
  labels: {
    name: ['Nombre'],
    email: list('Correo, Email, Correo electrónico'),
    phone: list('Teléfono, Tel., Móvil'),
    address: list('Dirección, Domicilio'),
    title: list('Puesto, Cargo'),
    company: ['Empresa'],
    period: ['Periodo'],
    grade: list('Nota media, Promedio'),
    degree: ['Título'],
    subject: ['Especialidad'],
    institution: ['Centro'],
    graduated: ['Graduación'],
  },
  lists: {
    documentTitle: list('Currículum vitae, Hoja de vida'),
    honorific: list('Dra., Dr., Ing.'),
    personalDetail: patterns(
      'Fecha de nacimiento: {day}/0{digit}/19{digit}{digit}; Carnet de conducir B; Nacionalidad española; Disponibilidad inmediata',
    ),
    street: patterns(
      'Calle {surname} {day}; Av. de {city}, {day}; C/ {given} {surname}, {day}; Plaza {surname} {digit}',
    ),
    homeCity: list('Madrid, Barcelona, Valencia, Sevilla, Bogotá, Ciudad de México, Buenos Aires, Lima, Santiago'),
    homeCountry: list('España, México, Colombia, Argentina, Chile'),
    phone: patterns('+34 600 000 {d3}; 600 00 0{digit} {d2}; +52 55 5555 01{d2}'),
    rank: list('Auxiliar, Ayudante'),
    titleNote: patterns(' sénior; junior; en prácticas; de {area}; adjunta; / {title}; principal'),
    leader: patterns(
      'Responsable de {area}; Jefe de proyecto; Directora de {area}; Auxiliar administrativo; Becario; Técnico de {area}; Gerente de {area}; Coordinadora de {area}; Encargado; Analista; Especialista en {area}; Asistente de {area}; Supervisor; Animador; Ingeniero; Diseñador; Administrativo; Arquitecto; Investigador; Camarero; Dependiente; Operario; Secretario; Redactor; Recepcionista; Ejecutivo de cuentas; Comercial; Docente; Conductor',
    ),
    area: list('ventas, marketing, logística, calidad, compras, operaciones, atención al cliente, sistemas'),
    employer: patterns(
      '{trade} {brand}; {brand} {legalForm}; {brand}; {trade} {surname}, {legalForm}; {surname} y {surname}; {university}; Ayuntamiento de {city}; Hospital de {city}; {acronym}; {brand} {trade}',
    ),
    legalForm: list('S.L., S.A., S.A. de C.V., Ltda., Inc.'),
    trade: list(
      'Grupo, Industrias, Banco, Servicios, Construcciones, Soluciones, Consultores, Transportes, Clínica, Estudio, Editorial',
    ),
    employmentType: list('Jornada completa, Media jornada, Prácticas'),
    university: patterns(
      'Universidad de {city}; Universidad Autónoma de {city}; Universidad Politécnica de {city}; Universidad {given} {surname}; Instituto Tecnológico de {city}; Escuela de {subject} de {city}; {acronym}; Universidad Nacional de {city}',
    ),
    school: patterns('IES {given} {surname}; Colegio San {given}; Instituto {surname}'),
    degree: list(
      'Grado, Licenciatura, Máster, Ingeniería, Maestría, Doctorado, Técnico Superior, Diplomatura, Máster Universitario, MBA, Licenciada, Grado Superior',
    ),
    schoolDegree: list('Bachillerato, Educación Secundaria'),
    subject: list(
      'Administración de Empresas, Derecho, Ingeniería Informática, Psicología, Economía, Enfermería, Periodismo, Marketing Digital, Ciencias de la Computación, Bellas Artes, Contabilidad y Finanzas, Arquitectura, Turismo, Diseño gráfico, Educación Primaria, Química',
    ),
    grade: patterns('8,{digit}; 9.{digit}/10'),
    studyNote: patterns(
      'Trabajo final sobre {skill}; Mención en {subject}; Beca Erasmus en {city}; Matrícula de honor',
    ),
    skill: list(
      'Trabajo en equipo, Gestión de proyectos, Liderazgo, Atención al cliente, Microsoft Office, Resolución de problemas, Negociación, Análisis de datos, Comunicación efectiva, Contabilidad, Control de calidad, Gestión del tiempo, Planificación estratégica, Ventas, Redes sociales',
    ),
    skillGroup: list('Herramientas, Lenguajes, Técnicas, Ofimática, Personales, Programas'),
    level: list('avanzado, intermedio, básico, experto'),
    language: list('Español, Inglés, Francés, Alemán, Portugués, Catalán, Italiano'),
    firstLanguage: list('Lengua materna'),
    abilities: list('Comprensión/Expresión oral/Expresión escrita'),
    licenceLabel: list('Carné de conducir, Permiso de conducir'),
    licence: list('Tipo B, B'),
    fluency: list('nativo, avanzado, intermedio, básico, C1'),
    certificate: patterns('Certificación {technology}; Certificado en {subject}; Manipulador de alimentos'),
    verb: list(
      'Gestión, Coordinación, Desarrollo, Elaboración, Supervisión, Implantación, Seguimiento, Diseño, Dirección',
    ),
    tail: patterns(
      'de proyectos de {area}; para {d2} clientes; con {technology}; en {digit} centros; de un equipo de {digit} personas; y formación del personal nuevo; del presupuesto anual; junto con el área de {area}',
    ),
    sentence: patterns(
      '{verb} {tail}; {verb} {tail} {tail}; Responsable de la mejora {tail} {tail}; {verb} {tail} {tail} {tail}',
    ),
    summary: patterns('{title} con {digit} años de experiencia en {area}; Busco un puesto en {area} {tail}'),
    jobNote: patterns('Funciones:; Logros:; Tecnologías: {technology}, {technology}'),
    interest: list('Senderismo, Lectura, Viajar, Cocina, Fútbol, Cine'),
    volunteerRole: list('Voluntaria, Monitor, Tesorero'),
    onRequest: ['Disponibles a petición'],
    careerBreak: list('Excedencia, Año sabático'),
  },
};
