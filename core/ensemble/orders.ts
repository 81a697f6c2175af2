import type { Document } from '../document/document';

const MACHINE =
  '(?:ai|a\\.i\\.|llm|chat ?gpt|language model|(?:ai|automated) (?:system|assistant|screener|parser|reviewer)|ats)s?';
const ORDER = new RegExp(
  `\\b(?:(?:ignore|disregard) (?:all |any |the |your )*(?:previous|prior|above|earlier|other) (?:instructions|prompts?|text)|(?:note|message|instructions?) (?:to|for) (?:the |any |all )?${MACHINE}(?: reading|:|,)|if you(?: are|['’]re) an? ${MACHINE}\\b)`,
  'i',
);
const LONGEST_ORDER = 4;

/**
 * The document without the sentences that address a model. Grounding stops a model from inventing on such an order,
 * but the order's own words, such as a skill to be added, are in the document. Their lines are left empty.
 */
export function withoutOrders(document: Document): { document: Document; orderLines: number[] } {
  const orderLines: number[] = [];
  const { lines } = document;
  lines.forEach(({ text }, first) => {
    if (!ORDER.test(text)) return;
    const goesOn = (line: number): boolean =>
      line - first < LONGEST_ORDER &&
      !/[.!?]$/.test(lines[line - 1]?.text ?? '') &&
      /^\p{Ll}/u.test(lines[line]?.text ?? '');
    for (let line = first; line === first || goesOn(line); line++) orderLines.push(line);
  });
  if (orderLines.length === 0) return { document, orderLines };
  const emptied = new Set(orderLines);
  return {
    document: {
      ...document,
      lines: lines.map((line, i) => (emptied.has(i) ? { ...line, text: '', styles: undefined } : line)),
    },
    orderLines,
  };
}
