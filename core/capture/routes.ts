/** How a page holds something, from the surest sign that it is the one meant to the weakest. */
export const ROUTES = ['selection', 'tab', 'upload', 'viewer', 'link', 'textarea', 'text'] as const;

export const showsFile = (route: (typeof ROUTES)[number]): boolean => route === 'tab' || route === 'viewer';
