const EMAIL = /(?<![\p{L}\p{N}._%+'-])[\p{L}\p{N}._%+'-]{1,64}@[\p{L}\p{N}-]{1,63}(?:\.[\p{L}\p{N}-]{1,63}){1,5}/gu;
/** A label that only a hyphen parts from its address. In lower case it can be the address's own start. */
const LABEL = /^(?:E-?[Mm]ail|E-?MAIL|Mail|I[Dd])\.?-+(?=[^@])/;

export function findEmails(line: string): string[] {
  return line.includes('@') ? (line.match(EMAIL) ?? []).map((email) => email.replace(LABEL, '')) : [];
}
