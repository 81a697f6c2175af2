const isAscii = (text: string): boolean => /^[\t-~]*$/.test(text);

/** Lower case without accents, so that "Müller" and "MULLER" compare equal. */
export function fold(text: string): string {
  return (isAscii(text) ? text : text.normalize('NFKD').replace(/[\u0300-\u036f]/g, '')).toLowerCase();
}

/** What is left of a text when its spacing and punctuation do not matter. `+` and `#` tell C from C++ and C#. */
export function squash(text: string): string {
  // Classes of Unicode are slow, and most text needs none.
  return fold(text).replace(isAscii(text) ? /[^a-z\d+#]+/g : /[^\p{L}\p{M}\p{N}+#]+/gu, '');
}

export function singleSpaced(text: string): string {
  return text.replace(/\s\s+|[^\S ]/g, ' ').trim();
}

const BULLET = /^\s*(?:[•●○◦▪■□‣∙·➢►✓]|[-–—*](?=\s))\s*/;

export const hasBullet = (line: string): boolean => BULLET.test(line);
export const withoutBullet = (line: string): string => line.replace(BULLET, '');
