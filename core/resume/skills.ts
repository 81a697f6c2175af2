import { singleSpaced, squash } from './text';

/** Each skill's usual name, then its other names. Case, spacing and punctuation need no entry of their own. */
const ALIASES = `
  .NET | dotnet
  Access
  After Effects
  AWS | Amazon Web Services
  Angular
  AngularJS
  ASP.NET
  AutoCAD
  Azure | Windows Azure
  Bash
  Bootstrap
  C# | C Sharp
  C++ | CPP
  CI/CD
  CSS | Cascading Style Sheets
  Django
  Docker
  Elasticsearch
  Excel
  Express
  Figma
  Git
  GitHub
  GitLab
  Go | Golang
  Google Analytics
  Google Cloud | GCP | Google Cloud Platform
  Google Workspace | G Suite
  GraphQL
  HTML
  Illustrator
  InDesign
  Java
  JavaScript | JS | ECMAScript
  Jira
  jQuery
  Kafka | Apache Kafka
  Kubernetes | K8s
  LaTeX
  Linux
  Machine learning | ML
  MATLAB
  Microsoft Office | MS Office | Microsoft Office Suite | MS Office Suite | Office Suite | Pack Office
  Microsoft Project | MS Project
  MongoDB | Mongo
  MySQL
  Next.js
  Node.js | Node
  NoSQL
  NumPy
  Objective-C
  Outlook
  Photoshop
  PHP
  PostgreSQL | Postgres
  Power BI
  PowerPoint
  PowerShell
  Premiere Pro
  Python
  PyTorch
  QuickBooks
  React
  React Native
  REST APIs | REST API | RESTful APIs | RESTful API
  Ruby on Rails | Rails | RoR
  Salesforce | Salesforce.com | SFDC
  SAP
  Sass
  scikit-learn | sklearn
  SEO | Search engine optimization | Search engine optimisation
  SharePoint
  SolidWorks
  Spark | Apache Spark
  SQL | Structured Query Language
  SQL Server | MSSQL
  Tableau
  Tailwind CSS | Tailwind
  TensorFlow
  Terraform
  TypeScript
  Visio
  Vue
  Word
  WordPress`;

const NAMES = new Map(
  ALIASES.trim()
    .split('\n')
    .flatMap((line) => {
      const names = line.split('|').map(singleSpaced);
      return names.map((alias) => [squash(alias), names[0]] as const);
    }),
);

const VENDOR = /^(?:microsoft|ms|adobe) /i;
const VERSION = / ?v?\d+(?:\.[\dx]+)*$/i;
const JS_ENDING = /[ .]?js$/i;
const LONGEST_NAME = 80;

/**
 * A skill's usual name. A vendor, a version or a "JS" is dropped only where that leaves a known skill, so a skill that
 * is not known stays as it was written.
 */
export function foldSkill(skill: string): string {
  return usualNameOf(skill) ?? singleSpaced(skill);
}

/** There is one only for a skill that is known by several names. */
export function usualNameOf(skill: string): string | undefined {
  const written = singleSpaced(skill);
  if (written.length > LONGEST_NAME) return undefined;
  const bare = written.replace(VENDOR, '');
  const spellings = [written, bare, bare.replace(VERSION, ''), bare.replace(VERSION, '').replace(JS_ENDING, '')];
  return spellings.map((spelling) => NAMES.get(squash(spelling))).find(Boolean);
}
