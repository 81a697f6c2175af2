import { expect, test } from 'vitest';
import { readOdt } from '@/core/document/flow/odt';
import { texts, zip } from './files';

const content = (text: string): string =>
  `<office:document-content><office:body><office:text>${text}</office:text></office:body></office:document-content>`;

test('any number of spaces is one gap, and a hidden section is reported', () => {
  const read = readOdt(
    zip({
      'content.xml': content(`<text:p>Manager<text:s text:c="2000000000"/>2021</text:p>
        <text:section text:display="none"><text:p>COBOL</text:p></text:section>`),
    }),
  );
  expect(texts(read)).toEqual(['Manager\t2021']);
  expect(read.hidden).toEqual([{ text: 'COBOL', reason: 'marked as hidden' }]);
});

test('a password is named', () => {
  const manifest =
    '<manifest:manifest><manifest:file-entry><manifest:encryption-data/></manifest:file-entry></manifest:manifest>';
  expect(() => readOdt(zip({ 'content.xml': 'cipher', 'META-INF/manifest.xml': manifest }))).toThrow('password');
});
