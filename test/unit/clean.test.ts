import { expect, test } from 'vitest';
import { toLine } from '@/core/document/line';

test.each([
  ['Certiﬁed ofﬁce staﬀ', 'Certified office staff'],
  ['entrÃ©es â€“ Itâ€™sÂ\u00A0good', 'entrées – It’s good'],
  ['Company Name ï¼\u200B City', 'Company Name - City'],
  ['\uF0E0 ines@example.org \uF095 555-0110', 'ines@example.org\t555-0110'],
  ['\uF0B7 Welding', '• Welding'],
  ['W O R K  H I S T O R Y', 'WORK HISTORY'],
  ['Ent\u00ADwick\u200Blung', 'Entwicklung'],
  ['Mu\u0308ller', 'Müller'],
  ['\x1B[1;32mSkills\x1B(B\x1B[m', 'Skills'],
])('%s', (raw, clean) => {
  expect(toLine([{ text: raw }]).text).toBe(clean);
});

test.each([
  'Nguyễn Thị Ánh',
  'SÃO PAULO',
  'Ângela',
  '„Spaß“ und „Maß“',
  'café…” à «',
  'está…”',
  'Пётр Ильин',
  '数据分析（高级）',
  'مهندس برمجيات',
  'می‌خواهم',
  'प्रबंधक',
  'C R SQL',
])('%s stays as it is', (text) => {
  expect(toLine([{ text }]).text).toBe(text);
});
