/** Asks the test server for the items of a list that contain some text. */
export async function search(list, query) {
  return (await fetch(`/search?${new URLSearchParams({ list, query })}`)).json();
}

export const MONTHS = Array.from({ length: 12 }, (_, month) =>
  new Date(2000, month).toLocaleString('en', { month: 'long' }),
);
export const DEGREES = [
  'High School',
  "Associate's Degree",
  'Bachelor of Arts',
  "Bachelor's Degree",
  'Master of Business Administration (M.B.A.)',
  "Master's Degree",
];
