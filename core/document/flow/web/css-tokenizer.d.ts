// The package's types cover only its main entry, which would bring its whole grammar into the bundle.
declare module 'css-tree/tokenizer' {
  export function tokenize(source: string, onToken: (type: number, start: number, end: number) => void): void;
  export const tokenTypes: Record<
    'Comment' | 'CDO' | 'CDC' | 'Semicolon' | 'LeftCurlyBracket' | 'RightCurlyBracket',
    number
  >;
}
