const EMAIL = /(?<![\p{L}\p{N}._%+'-])[\p{L}\p{N}._%+'-]{1,64}@[\p{L}\p{N}-]{1,63}(?:\.[\p{L}\p{N}-]{1,63}){1,5}/gu;

export function findEmails(line: string): string[] {
  return line.includes('@') ? (line.match(EMAIL) ?? []) : [];
}
