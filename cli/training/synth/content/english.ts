import { list, patterns } from '../random';
import type { Language } from './language';
import { CULTURES } from './vocabulary';

export const ENGLISH: Language = {
  code: 'en',
  culture: CULTURES.en,
  headings: {
    contact: list(
      'Contact, Contact Information, Personal Details, Personal Information, Details, Contact Info, About, Profiles, Links, Get in Touch, Info',
    ),
    summary: list(
      'Summary, Professional Summary, Profile, Objective, About Me, Career Overview, Executive Profile, Professional Profile, Career Focus, About, Personal Statement, Career Objective, Summary of Qualifications, Who I Am, Introduction',
    ),
    work: list(
      `Experience, Work Experience, Professional Experience, Work History, Employment, Employment History, Work, Relevant Experience, Career History, Experiences, Professional Background, Academic Appointments, Positions Held, Teaching Experience, Research Experience, Clinical Experience, Internships, Career, Additional Experience, Selected Experience, Previous Roles, Where I Have Worked, Employment Record, Professional Journey, Industry Experience, Job History`,
    ),
    education: list(
      'Education, Education and Training, Education, Educational Background, Academic Background, Education & Qualifications, Academic Qualifications, Education and Certifications, Academic History, Schooling, Studies, Qualifications, Degrees, Education & Credentials',
    ),
    skills: list(
      `Skills, Highlights, Technical Skills, Core Competencies, Skills, Core Qualifications, Key Skills, Areas of Expertise, Skill Highlights, Qualifications, Expertise, Skills & Tools, Technologies, Computer Skills, Summary of Skills, Core Strengths, Competencies, Tools, Software, Skills and Abilities, Tech Stack, Soft Skills, Proficiencies, Programming Languages, Toolbox, Specialties, Digital Skills, What I Know, Technical Proficiency, Skills & Interests, IT Skills`,
    ),
    languages: list('Languages, Language Skills, Spoken Languages, Foreign Languages'),
    certifications: list(
      'Certifications, Certificates, Licenses and Certifications, Licenses, Credentials, Licensure, Certifications & Training, Professional Certifications',
    ),
    references: list('References, Referees, Professional References'),
    other: list(
      'Accomplishments, Additional Information, Awards, Professional Affiliations, Affiliations, Core Accomplishments, Honors and Awards, Activities and Honors, Achievements, Presentations, Memberships, Training, Courses, Grants, Professional Development, Relevant Coursework, Key Achievements, Declaration, Patents, Invited Talks, Conferences, Teaching, Supervision, Recognition, Speaking, Writing, Press, Exhibitions, Committees, Fellowships, Editorial Boards, Military Service, Research Interests',
    ),
    projects: list(
      'Projects, Personal Projects, Selected Projects, Academic Projects, Open Source, Project, Side Projects, Portfolio, Project Experience',
    ),
    volunteering: list(
      'Volunteer Experience, Volunteering, Volunteer, Volunteer Work, Community Service, Community Involvement, Leadership, Activities, Extracurricular Activities, Campus Involvement, Leadership & Activities, Service',
    ),
    publications: list('Publications, Selected Publications, Papers, Talks'),
    interests: list('Interests, Hobbies, Hobbies and Interests, Personal Interests, Outside Work'),
  },
  months: list('January, February, March, April, May, June, July, August, September, October, November, December'),
  shortMonths: list('Jan, Feb, Mar, Apr, May, Jun, Jul, Aug, Sep, Oct, Nov, Dec'),
  present: list('Present, Current, present, Now, current, Ongoing, Today'),
  through: list('to, to, until'),
  since: 'since',
  at: 'at',
  in: 'in',
  labels: {
    name: list('Name, Full name'),
    email: list('Email, E-mail, E, Mail'),
    phone: list('Phone, Tel, Mobile, Cell, Telephone, M'),
    address: list('Address, Location, Home'),
    title: list('Position, Job Title, Role, Designation, Title'),
    company: list('Company, Employer, Organization, Client'),
    period: list('Dates, Period, Duration'),
    grade: list('GPA, GPA, Grade, CGPA, Cumulative GPA, Score'),
    degree: list('Degree, Qualification'),
    subject: list('Major, Field of study, Major in, Subject'),
    institution: list('School, Institution, University'),
    graduated: list('Graduated, Expected, Expected Graduation, Class of, Completed, Anticipated'),
  },
  lists: {
    documentTitle: list('Curriculum Vitae, Resume, CV, Résumé, CURRICULUM VITAE'),
    honorific: list('Dr., Mr., Ms., Prof., Mrs., Prof. Dr.'),
    personalDetail: patterns(
      'Date of birth: {day}/0{digit}/19{digit}{digit}; Nationality: {language}; Born {year} in {city}; Driving licence: B; Willing to relocate; Last updated in {month} {year}; Marital status: Single; Sex Female; Authorized to work in {country}; LinkedIn; GitHub; Portfolio; @{handle}; {handle}; Skype: {handle}; she/her',
    ),
    street: patterns(
      '{number} {surname} {road}; {number} {Noun} {road}; {number} {Noun} {road} Apt {digit}; {number} N. {surname} {road}; Flat {digit}, {day} {surname} {road}; PO Box {number}',
    ),
    road: list('Street, St, Avenue, Ave, Road, Rd, Drive, Lane, Blvd, Way, Court, Close, Dr.'),
    homeCity: list(
      'London, Manchester, Leeds, Bristol, Edinburgh, Glasgow, Dublin, Cork, Toronto, Vancouver, Montreal, Sydney, Melbourne, Auckland, Singapore, Dubai, Mumbai, Bangalore, Delhi, Lagos, Nairobi, Cape Town, Amsterdam, Berlin, Paris, Madrid, Rome, Zurich, Stockholm, Tokyo, Beijing, Shanghai, Seoul, Hong Kong, Istanbul, Cairo, Jakarta, Manila, New York, San Francisco, NYC, Cambridge, Oxford, Birmingham, Brussels, Vienna, Lisbon, Warsaw',
    ),
    homeCountry: list('USA, United States, UK, United Kingdom, US, Canada, India, Australia, Germany, Ireland'),
    phone: patterns(
      '({d3}) 555-01{d2}; {d3}-555-01{d2}; +1 {d3} 555 01{d2}; {d3}.555.01{d2}; +44 7700 900{d3}; 020 7946 0{d3}; +1 ({d3}) 555-01{d2}; {d3}55501{d2}; +61 491 570 {d3}',
    ),
    rank: list(
      'Senior, Lead, Junior, Assistant, Associate, Principal, Sr., Head, Chief, Regional, Staff, Interim, Deputy, Freelance, Independent, Graduate, Acting, Student, Trainee, Global, Visiting, Full, Licensed, Certified, Part-time',
    ),
    titleNote: patterns(
      ' Intern; , {area}; /{title}; / {title}; II; (Contract); - {area}; & {title}; and {title}; I; ({area}); III; (Part-time); Trainee; , {area} and {area}; Apprentice; , {Knowledge}; , {Noun} {acronym}; - {Noun} {Noun}; ({Knowledge})',
    ),
    leader: patterns(
      'Director of {area}; Head of {area}; Vice President of {area}; VP, {area}; Manager, {area}; Founder; Co-Founder & CEO; Owner; President; Intern; Partner; Senior Vice President, {area}; Professor of {subject}; Owner/Operator; Team Lead; Crew Member; Volunteer; Associate Professor of {subject}; {area} Manager; {area} Coordinator; {area} Specialist; {area} Intern; {area} Associate; {area} Lead; Member of Technical Staff; Assistant to the {title}; Internship; {area}; {Noun} {Noun}; {Adjective} {Noun}; Barista; {area} Provider; Postdoctoral Researcher; Research Intern; {technology} Developer',
    ),
    area: list(
      'Operations, Marketing, Sales, Finance, Engineering, Product, Customer Service, Human Resources, Supply Chain, Research, Business Development, Quality Assurance, Communications, Strategy, Logistics, Compliance, IT, Data, Client Services, Training, Procurement, R&D, Growth, Corporate Accounts, Security, Facilities, Special Projects, EMEA, North America',
    ),
    employer: patterns(
      `{brand} {trade}; {brand} {trade} {legalForm}; {brand}; {brand} {legalForm}; {famous}; {brand} {trade}, {legalForm}; {surname} & {surname}; {acronym} {trade}; {acronym}; {city} {trade}; {university}; {Adjective} {Noun} {trade}; {Noun} {Noun}; {Noun} {area}; {brand} {Knowledge}; {Noun} {d2}; The {surname} {trade}; {famous} {trade}; {surname} & {surname} {legalForm}; {body}; {given}'s {trade}; {brand} {trade} & {trade}; St. {given}'s {trade}; {brand} {trade} ({acronym}); {surname}-{surname} {trade}; {surname}, {surname} and {surname}; Self-employed; {school}; {trade} of {city}; Freelance`,
    ),
    body: patterns(
      'City of {city}; {state} Department of {area}; Ministry of {subject}; {surname} County Council; United States Army; U.S. Navy; National {subject} Association; {city} Public Library; European Commission; NHS {city} Trust; {city} Public Schools; {surname} Foundation; American Red Cross; {city} Police Department',
    ),
    famous: list(
      'Google, Amazon, Microsoft, IBM, Apple, Meta, Deloitte, Accenture, Walmart, Target, Starbucks, Oracle, Intel, Siemens, Boeing, KPMG, PwC, Infosys, Netflix, Uber, Cisco, Wells Fargo, JPMorgan Chase, Goldman Sachs, General Electric, Procter & Gamble, Unilever, Pfizer, Toyota, Ford, Marriott, Hilton, FedEx, UPS, AT&T, Verizon, Tesco, HSBC, Barclays, Shell, Nike, Adobe, Stripe, Spotify, Airbnb, Samsung, NASA, YMCA, Home Depot, Best Buy, Bank of America',
    ),
    legalForm: list(
      'Inc., LLC, Ltd, Corp., Inc, Ltd., Co., LLP, Corporation, Company, Group, plc, Limited, GmbH, Pvt. Ltd., International',
    ),
    trade: list(
      'Solutions, Services, Group, Technologies, Systems, Partners, Industries, Logistics, Labs, Consulting, Foods, Health, Insurance, Analytics, Networks, Enterprises, Agency, Center, Works, Company, Organization, Research, Robotics, Properties, Pharmaceuticals, Telecom, Freight, Cafe, Institute, Society, Global, Brands, Electric, Steel, Utilities, Transport, Games, Care Home, Publishing',
    ),
    employmentType: list('Full-time, Part-time, Contract, Remote, Internship, Hybrid, Permanent'),
    university: patterns(
      `University of {city}; {state} State University; {surname} University; {city} University; {surname} College; {city} Community College; University of {state}; {city} Institute of Technology; {brand} University; {Noun} {Noun} College; University of {state}, {city}; The University of {state} at {city}; {famousSchool}; {acronym}; {city} University of {subject}; {acronym} {city}; {city} Institute of {subject}; {surname} School of {subject}; {compass} {state} University; {city} Technical College; {given} {surname} University; {city} College of {subject}; St. {given}'s College; {state} State; {acronym}; {brand} Academy; {state} State University, {city}; {surname} Graduate School of {subject}; National University of {country}; {acronym} University; Universidad de {city}; {city} Business School; {subject} Institute of {city}; University College {city}; {brand} Institute; {city} Polytechnic; University of {compass} {state}; {city} University of Applied Sciences; {surname} University ({acronym}); Università di {city}; {brand} {brand}; {city} {acronym}; Akademi {brand} {brand}; Università degli Studi di {city}; {surname} School; {city} State; University of {state}-{city}`,
    ),
    famousSchool: list(
      'Harvard University, MIT, Stanford University, UCLA, Yale, Columbia University, UC Berkeley, Georgia Tech, ETH Zurich, Carnegie Mellon University, Penn State, London School of Economics, Texas A&M University, Virginia Tech, NYU, Cornell University, Purdue University, IIT Bombay, Johns Hopkins University, INSEAD, DeVry University, Open University',
    ),
    compass: list('Northern, Southern, Eastern, Western, Central, North, South'),
    school: patterns(
      '{city} High School; {surname} High School; {given} {surname} High School; {Noun} {Noun} High School; {city} {compass} High School; {surname} Academy; {city} Grammar School; {surname} Secondary School; {city} Sixth Form College; {surname} High; {state} Board of Secondary Education; {acronym} Public School',
    ),
    degree: list(
      `Bachelor of Science, Bachelor of Arts, Master of Science, B.S., B.A., MBA, BS, BA, Master of Arts, Associate of Science, Associate of Arts, MSc, BSc, PhD, Ph.D., M.S., Master of Business Administration, MS, MA, Bachelor's Degree, Master's Degree, Certificate, Diploma, Bachelor, Master, Masters, Bachelors, Associate of Applied Science, Bachelor of Business Administration, Bachelor of Fine Arts, B.Sc., M.Sc., M.A., B.S, B.A, BBA, Bachelors of Science, Masters of Science, Associate Degree, Associates, Bachelor of Engineering, B.Tech, BEng, MEng, M.Ed., Master of Education, BFA, MFA, BSN, Doctor of Philosophy, Juris Doctor, J.D., LLB, LL.M., M.D., Doctor of Medicine, MPH, Master of Public Health, Bachelor of Commerce, BA (Hons), BSc (Hons), Graduate Certificate, Postgraduate Diploma, A.A., A.A.S., AAS, HND, NVQ Level 3, Certification, Associate, Bachelor of Technology, Master of Social Work, Bachelor of Music, Executive MBA, Doctorate, Professional Certificate, Bachelor's, Master's, Apprenticeship, PGCE, MPhil, Bachelor of Laws, Certificate III, Certificate IV, Advanced Diploma, ADN, Certificate of Completion, Laurea, Bachelor Degree, Masters Degree, Ph.D, B.E., BTEC Level 3, Foundation Degree, Licentiate, Ed.D., MSW, MPA, Technical Diploma, Bachelors of Arts, Dottorato di Ricerca`,
    ),
    schoolDegree: list(
      'High School Diploma, Diploma, GED, A-Levels, High school diploma, GCSEs, International Baccalaureate, Secondary School Certificate, Senior Secondary Certificate, Class XII, Leaving Certificate, Matriculation, National Senior Certificate, Upper School Certificate, BTEC National Diploma, NVQ Level 3, Certificate IV',
    ),
    subject: list(
      `Business Administration, Computer Science, Psychology, Marketing, Economics, Accounting, Finance, Biology, Mathematics, English, History, Communications, General Studies, Management, Chemistry, Physics, Sociology, Political Science, Liberal Arts, Education, Business Management, Philosophy, Nursing, Information Systems, Environmental Science, International Relations, English Literature, Architecture, Chemical Engineering, Data Science, Public Administration, Geography, Anthropology, Linguistics, Biochemistry, Applied Mathematics, Computer Engineering, Project Management, Organizational Leadership, Health Science, Early Childhood Education, Supply Chain Management, Spanish, Music, Art, Geology, Neuroscience, Statistics, Science, Technology, Design, General`,
    ),
    grade: patterns('3.{digit}; 3.{d2}; 3.{digit}/4.0; 3.{d2}/4.00; 8.{digit}/10; 7{digit}%'),
    studyNote: patterns(
      `Relevant coursework: {subject}, {knowledge}, {subject}; Dean's List {year}; Minor in {subject}; Graduated with honors; Magna Cum Laude; Thesis: {Knowledge} and {knowledge}; Cum Laude; Coursework in {subject}, {subject} and {subject}; {sentence}; Member of the {subject} Society; Emphasis in {subject}; Advisor: Prof. {given} {surname}; Recipient of the {surname} Scholarship; President of the {Noun} Club, {year}; First Class Honours; Concentration in {subject}; Completed {d2} credit hours toward a {degree}; Study abroad in {city}, {country}; Teaching Assistant for {subject} ({year} - {year}); Summa Cum Laude; {acronym} Graduate Research Fellowship, {year}; {surname} Award, {university}, {year}; President's Scholarship; Dissertation: "{Knowledge} in {country}"; Supervisor: Dr. {given} {surname}, {university}; Graduate Assistant, {body}; {Knowledge}; Introduction to {subject}; Undergraduate research on {knowledge}; Coursework: {Knowledge} (A), {subject} (A-), {Knowledge} (B+), {Knowledge} (A), Introduction to {subject} (A); Relevant coursework: {Knowledge}, {Knowledge}, {subject}, {Knowledge}, {Knowledge}; Won 1st place in the {year} {Noun} Competition`,
    ),
    skill: patterns(
      `Communication; Leadership; Teamwork; Problem solving; Microsoft Office; Excel; Project management; Time management; Customer service; Microsoft Excel; Word; PowerPoint; Attention to detail; Critical thinking; Public speaking; Data analysis; Team building; Outlook; MS Office; Self-motivated; Detail-oriented; Quick learner; Team player; Conflict resolution; Adaptability; Multi-tasking; Budgeting; Mentoring; Training and development; Research; Organization; SAP; Works well under pressure; Results-oriented; Negotiation; Presentations; Inventory control; Reliable and punctual`,
    ),
    wordySkill: patterns(
      'Excellent {skill} skills; Strong {knowledge} skills; {Knowledge} knowledge; {Knowledge} and {knowledge}; Proficient in {technology}; {Knowledge} expert; Knowledge of {knowledge}; {Activity}; Skilled in {knowledge}; {technology} proficient; {Knowledge}/{knowledge}; Able to {activity}; {Knowledge} & {Knowledge}; Strong written and verbal communication; {Adjective} {noun}; {Noun} management; {Noun} {noun} development',
    ),
    leadIn: list(
      'Proficient in, Experience with, Familiar with, Also proficient in, Knowledge of, Skilled in, Working knowledge of, Advanced user of',
    ),
    skillGroup: list(
      'Languages, Tools, Frameworks, Technical, Software, Programming, Databases, Soft skills, Programming Languages, Design, Cloud, Frontend, Backend, Methods, Management, Other, Web Development, Operating Systems, Clinical, Platforms, Analysis, Business, DevOps, Libraries, Interpersonal, Technologies, Systems, Office, Data & Analytics, Research Areas, Leadership, Equipment, Web Technologies, Web, IT, Database, Technical Skills, Social Media, Computer, Methodologies, Infrastructure, Teaching, Kitchen, Finance',
    ),
    level: list('Advanced, Intermediate, Expert, Beginner, Proficient, Master, Basic, 5 years, 3+ years'),
    language: list(
      'English, Spanish, French, German, Mandarin, Arabic, Portuguese, Italian, Hindi, Russian, Japanese, Dutch, Polish, Korean, Turkish, Vietnamese, Chinese, Swedish, Urdu, Tamil, Greek, Swahili, Indonesian, Cantonese, Tagalog',
    ),
    firstLanguage: list('Native language, First language, Native tongue'),
    abilities: list(
      'Speaking/Reading/Writing, Understanding/Speaking/Writing, Listening/Reading/Spoken interaction/Spoken production/Writing',
    ),
    licenceLabel: list("Driving licence, Driver's license"),
    licence: list('Category B, Full and clean, Class C'),
    employerNote: patterns(
      'A {adjective} provider of {knowledge} with {number} employees.; Family-owned {noun} maker with {d2} sites in {state}; Listed {noun} group, turnover ${d3}M.; {Knowledge} firm serving {number} clients across {country}.',
    ),
    fluency: list(
      'Native, Fluent, Intermediate, Basic, Conversational, Native speaker, B2, C1, Professional working proficiency, Advanced',
    ),
    certificate: patterns(
      'Certified {title}; {technology} Certification; AWS Certified Solutions Architect; Project Management Professional (PMP); CPR and First Aid; Licensed {title}; Certificate in {subject}; {acronym} Level {digit}; Six Sigma Green Belt; {technology} Certified Professional; OSHA 30; Certified {title} ({acronym}); CompTIA Security+; {subject} Fundamentals',
    ),
    verb: list(
      'Managed, Led, Developed, Created, Assisted with, Coordinated, Built, Implemented, Designed, Maintained, Improved, Prepared, Supervised, Provided, Conducted, Responsible for, Oversaw, Handled, Performed, Reviewed, Trained staff in, Reduced, Increased, Launched, Analyzed, Organized, Supported, Delivered, Established, Monitored, Planned, Wrote, Ran, Taught, Negotiated, Automated, Streamlined, Directed, Ensured, Processed, Worked on, Manage, Lead, Develop, Provide, Maintain, Assist in, Managing, Developing, Spearheaded, Set up, Cut',
    ),
    tail: patterns(
      `for {d2} clients; across {digit} sites; using {technology} and {technology}; in order to {activity}; , saving \${d2}K a year; by {d2}%; with the {title}; for the {area} department; and {knowledge}; , {knowledge}, and {knowledge}; in {year}; at {employer}; with a team of {digit}; on time and within budget; for {famous}; in {city}; while helping to {activity}; as required; from {year} to {year}; including {knowledge}, {noun}s and {noun}s; for all new {noun}s; of the {adjective} {noun}`,
    ),
    sentence: patterns(
      '{verb} {knowledge} {tail}; {Activity} {tail}; {verb} {knowledge} {tail} {tail}; {verb} the {noun} {noun} {tail} and helped to {activity} {tail}; {Activity} and {activity}; {Activity}; {verb} {adjective} {noun}s {tail} {tail} {tail}; {verb} {knowledge}; Promoted to {title} in {year}; {title} on a {digit}-year {noun} project ({year}-{year}) {tail} {tail}; Reported to the {title} {tail}; Named {title} of the Year; Worked closely with {title}s to {activity} {tail}',
    ),
    summary: patterns(
      '{title} with {digit} years of experience in {knowledge} and {knowledge}; {Adjective} and {adjective} professional who can {activity} {tail}; Seeking a position as a {title} where I can {activity}; I am a {adjective} {title} with a background in {knowledge}; Proven ability to {activity} {tail}; To obtain a role in {knowledge} {tail}; Skilled in {technology}, {technology} and {knowledge}',
    ),
    jobNote: patterns(
      'Highlights; Responsibilities:; Highlights; Skills used: {skill}, {skill}; Projects; Accomplishments; Key achievements:; Technologies: {technology}, {technology}, {technology}; {area}; https://{handle}.example.com/; A {adjective} provider of {knowledge} with {number} employees; Achievements; {area}:; Business or sector {Knowledge}; Reason for leaving: relocation; Supervisor: {given} {surname}; Selected Accomplishments',
    ),
    interest: list(
      'Hiking, Reading, Photography, Travel, Cooking, Running, Chess, Music, Cycling, Yoga, Football, Gardening, Painting, Climbing, Board games, Swimming, Guitar, Film',
    ),
    volunteerRole: list(
      'Volunteer, Mentor, Board Member, Treasurer, Coach, President, Tutor, Member, Organizer, Volunteer Coordinator',
    ),
    onRequest: list('Available upon request, References available on request'),
    careerBreak: list('Career break, Parental leave, Sabbatical, Career break to care for family, Gap year'),
  },
};
