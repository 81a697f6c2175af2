type LinkField = 'linkedin' | 'github' | 'website';

/** Without a scheme, only common endings count, since "Node.js" and "B.Sc" are shaped like hosts too. */
const LINK =
  /(?<![\w@.-])(?:https?:\/\/[^\s,|;)]+|www\.[^\s,|;)]+|(?:[a-z\d-]{1,40}\.){1,4}(?:com|org|net|io|dev|me|co|de|fr|es|uk|nl|ch|ca|eu|info|design|site|tech|edu)(?![\w@-])(?:\/[^\s,|;)]*)?)(?<!\.)|(?<![\w@.-])(?:HTTPS?:\/\/)?(?:WWW\.)?(?:LinkedIn|Linkedin|LINKEDIN|GitHub|Github|GITHUB)\.(?:com|COM)\/[^\s,|;)]+/g;
const OTHER_NETWORKS = /(?:^|\.)(?:twitter|x|facebook|instagram|youtube|xing|stackoverflow|tiktok|wikipedia)\.\w+$/;

/** A quick test that spares most lines the search. */
export const mayHaveLink = (line: string): boolean => /\.(?:[a-z]{2}|COM\/)/.test(line);

export function findLinks(line: string): string[] {
  return mayHaveLink(line) ? (line.match(LINK) ?? []) : [];
}

export const normaliseLink = (link: string): string => (/^https?:\/\//i.test(link) ? link : `https://${link}`);

/** What a link is to its owner. A repository or a company's page is nobody's profile. */
export function linkFieldOf(link: string): LinkField | undefined {
  const [, host = '', path = ''] = /^https?:\/\/([^/?#]+)([^?#]*)/i.exec(link.toLowerCase()) ?? [];
  if (/(?:^|\.)linkedin\.com$/.test(host)) return /^\/(?:in|pub)\/./.test(path) ? 'linkedin' : undefined;
  if (/^(?:www\.)?github\.com$/.test(host)) return /^\/[\w-]+\/?$/.test(path) ? 'github' : undefined;
  return host && !OTHER_NETWORKS.test(host) ? 'website' : undefined;
}
