/** Hosts that send an embedded form on to another one. A page cannot see where its frame ended up. */
const REDIRECTS: Record<string, string> = {
  'https://boards.greenhouse.io': 'https://job-boards.greenhouse.io',
  'https://boards.eu.greenhouse.io': 'https://job-boards.eu.greenhouse.io',
};

/** The origins that a frame may have, given that of its `src`. */
export const originsBehind = (origin: string): string[] => [origin, REDIRECTS[origin] ?? []].flat();
