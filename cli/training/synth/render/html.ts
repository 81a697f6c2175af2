import { escapeUTF8 } from 'entities';
import type { Block, Piece, Sheet } from '../sheet';

const FONTS = { sans: 'sans-serif', serif: 'serif', mono: 'monospace' };

export function renderHtml({ blocks, font, size }: Sheet): Uint8Array {
  const style = `body{font:${size}pt ${FONTS[font]}}p{margin:0;white-space:pre-wrap}td{vertical-align:top}table{width:100%}`;
  return new TextEncoder().encode(
    `<!doctype html><meta charset="utf-8"><title>Resume</title><style>${style}</style><body>${blocks.map(write).join('\n')}`,
  );
}

function write(block: Block): string {
  if ('cells' in block) {
    return `<table><tr>${block.cells.map(({ share, blocks }) => `<td width="${Math.round(100 * share)}%">${blocks.map(write).join('')}</td>`).join('')}</tr></table>`;
  }
  const { pieces, right, bullet, centred, space = 0 } = block;
  const margin = right ? `<span style="float:right">${right.map(span).join('')}</span>` : '';
  return `<p style="margin-top:${space}em${centred ? ';text-align:center' : ''}">${bullet ? `${bullet} ` : ''}${pieces.map(span).join('')}${margin}</p>`;
}

function span({ text, bold, italic, size = 1 }: Piece): string {
  return (
    text &&
    `<span style="font-size:${size}em${bold ? ';font-weight:bold' : ''}${italic ? ';font-style:italic' : ''}">${escapeUTF8(text)}</span>`
  );
}
