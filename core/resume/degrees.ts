import { fold } from './text';

/** From the highest down, so that "Master's Diploma" is a master's. Patterns see no dots, case or accents. */
const LEVELS = {
  doctorate: /\b(?:phd|dphil|edd|md|jd|dba|dnp|psyd|pharmd|dds|dr|do[ck]tor\w*|promotion)\b/,
  master:
    /\b(?:master\w*|m(?:a|s|sc|ba|eng|ed|fa|ph|phil|pa|sw|sn|tech|res|ca|com)|llm|magister|maestria|maitrise|diplom|dipl|staatsexamen|diplome d'ingenieur)\b/,
  bachelor:
    /\b(?:bachelor\w*|b(?:a|s|sc|ba|eng|e|ed|fa|sn|tech|com|sba|ca)|ab|llb|licence|licenciatura|grado(?! medio| superior)|ingenieria)\b/,
  associate: /\b(?:associate\w*|aa|as|aas|adn|hnd|bts|dut|foundation degree|(?:tecnico|grado) superior)\b/,
  'high school':
    /\b(?:high school|secondary|(?:higher|senior) school|hsc|ssc|sslc|ged|a[ -]levels?|gcses?|abitur|matura|baccalaureate?|bachillerato|\w*hochschulreife|mittlere reife)\b/,
  certificate: /\b(?:certifi\w+|diploma|zertifikat|ausbildung|apprenticeship|grado medio|nvq|cap)\b/,
};

export type DegreeLevel = keyof typeof LEVELS;

export function degreeLevelOf(degree: string): DegreeLevel | undefined {
  const words = fold(degree).replaceAll('.', '').replace('’', "'");
  return (Object.keys(LEVELS) as DegreeLevel[]).find((level) => LEVELS[level].test(words));
}
