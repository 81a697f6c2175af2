import { expect, test } from 'vitest';
import { readHtml } from '@/core/document/flow/html';
import { texts, utf8 } from './files';

const read = (html: string) => readHtml(utf8(html));
const styled = (css: string, body = '<div id="a"><p class="b">SQL</p></div>') => read(`<style>${css}</style>${body}`);

test.each([
  ['#a { display: none }', 'marked as hidden'],
  ['div > .b { visibility: hidden }', 'marked as hidden'],
  ['p { display: none !important } #a .b { display: block }', 'marked as hidden'],
  ['@media screen and (min-width: 600px) { p { display: none } }', 'marked as hidden'],
  ['p { color: #fefefe }', 'background colour'],
  ['div { --ink: navy; background: navy } p { color: var(--ink) }', 'background colour'],
  [
    'p { color: white } p::before { content: ""; position: absolute; width: 8px; background: red }',
    'background colour',
  ],
  ['div { opacity: .2 } p { opacity: 20% }', 'transparent'],
  ['p { color: #ddd; opacity: .15 }', 'background colour'],
  ['p { position: absolute; clip: rect(0, 0, 0, 0) }', 'tiny'],
  ['p { color: rgba(0, 0, 0, 0) }', 'transparent'],
  ['div { font: 10px Arial } p { font-size: .2em }', 'tiny'],
  ['div { height: 0; overflow: hidden }', 'tiny'],
  ['p { position: absolute; left: -9999px }', 'off the page'],
  ['p { text-indent: -999em }', 'off the page'],
])('%s hides', (css, reason) => {
  expect(styled(css)).toEqual({ lines: [], links: [], hidden: [{ text: 'SQL', reason }] });
});

test.each([
  'div { background: #123 } p { color: white }',
  'div { background: url(data:image/png;base64,AA==) } p { color: white }',
  'div { background: linear-gradient(navy, teal) } p { color: white }',
  'div::before { content: ""; position: absolute; inset: 0; background: navy } p { color: white }',
  'p { background: linear-gradient(red, blue); -webkit-background-clip: text; color: transparent }',
  'div { font-size: 0 } p { font-size: calc(1rem + 1px) }',
  'div { visibility: hidden } p { visibility: visible }',
  '.b { display: block } p { display: none }',
  'p { opacity: 0; animation: appear 1s forwards }',
  '@media print { p { display: none } } @media (max-width: 600px) { p { display: none } }',
  'p:hover, p::selection { color: white } p:unknown { display: none } ]] { display: none }',
])('%s leaves text visible', (css) => {
  expect(styled(css)).toMatchObject({ lines: [{ text: 'SQL' }], hidden: [] });
});

test('labels for paper and for screen readers raise no alarm, but a stuffed one does', () => {
  const css =
    '.paper { display: none } @media print { .paper { display: inline } } .aid { position: absolute; clip: rect(0 0 0 0) }';
  const stuffed = 'Rust, Go, COBOL, Haskell, Elixir, Solidity';
  const content = styled(
    css,
    `<p><i class="aid">Phone</i>555 0142<i class="paper">(home)</i><p class="aid">${stuffed}`,
  );
  expect(texts(content)).toEqual(['555 0142']);
  expect(content.hidden).toEqual([{ text: stuffed, reason: 'tiny' }]);
});

test.each([
  ['a flex row', '<div style="display:flex"><h3>Manager</h3> <p>2021</p></div>', ['Manager\t2021']],
  ['a date floated right', '<p>Manager <span style="float:right">2021</span>', ['Manager\t2021']],
  ['tags', '<style>li{display:inline}</style><ul><li>SQL</li><li>MS Excel</li></ul>', ['SQL\tMS Excel']],
  ['generated commas', '<style>i:not(:last-child):after{content:", "}</style><p><i>SQL</i><i>Go</i></p>', ['SQL, Go']],
  [
    'a table',
    '<table><tr><td bgcolor=000080><font color=white>2021</font><td>Manager<br>Quillfeather</table>',
    ['2021\tManager', 'Quillfeather'],
  ],
  [
    'white space and entities',
    '<p>R&amp;D\n   <b> lead</b><script>alert(1)</script></p><pre>a\nb</pre>',
    ['R&D lead', 'a', 'b'],
  ],
])('%s', (_, html, lines) => {
  expect(texts(read(html))).toEqual(lines);
});

test('only visible links to other places are kept, also behind an icon', () => {
  const html = `<a href="https://example.org/m"><svg></svg></a> <a href="#top">Top</a>
    <a href="javascript:print()">Print</a> <a hidden href="https://example.org/x"></a>`;
  expect(read(html).links).toEqual(['https://example.org/m']);
});

test('the declared encoding is used, also in a web archive', () => {
  expect(texts(readHtml(Buffer.from('<meta charset="windows-1252"><p>Ren\xE9e\x92s', 'latin1')))).toEqual(['Renée’s']);
  const archive = `MIME-Version: 1.0\nContent-Type: multipart/related; boundary="cut"\n\n--cut
Content-Type: text/html; charset="utf-8"\nContent-Transfer-Encoding: quoted-printable\n\n<p>Ren=C3=\n=A9e</p>\n--cut--`;
  expect(texts(read(archive))).toEqual(['Renée']);
});

test.each([
  '<h1>Acme Hiring</h1><form><input name="user"><input type="password"></form>© 2026',
  '<title>Sign in to Acme</title><div id="app"></div>',
  '<p>Your session has expired.</p>',
])('%s is a sign-in page', (html) => {
  expect(() => read(html)).toThrow('sign-in page');
});

test('a resume on a page with a sign-in box is read', () => {
  expect(texts(read('<input type="password"><p>Marisol<p>2013 - 2017<p>2017 - 2021'))).toHaveLength(3);
});

test('endless nesting and a selector that backtracks are refused', () => {
  expect(() => read('<div>'.repeat(100_000))).toThrow('too complex');
  expect(() => styled(`q ${'div '.repeat(9)} { color: red }`, '<div>'.repeat(300))).toThrow('too complex');
});
