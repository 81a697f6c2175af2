import { expect, test } from 'vitest';
import { bootstrap } from '@/cli/evaluation/bootstrap';
import { compare } from '@/cli/evaluation/compare';
import { calibrationError, f1, mean, reliabilityOf, score } from '@/cli/evaluation/metrics';
import { bleu, bleuCounts, rouge1, rougeL } from '@/cli/evaluation/overlap';
import { mapResume } from '@/core/resume/schema';

/** The label, the result, then BLEU by sacreBLEU 2.6.0, and ROUGE-1 and ROUGE-L by rouge-score 0.1.2. */
const REFERENCE = [
  [
    'Logistics Manager, Quillfeather Foods (2021-03 to present): cut costs by 12.5%, or $1,200.',
    'Logistics manager at Quillfeather Foods (2021-03 to present) cut costs by 12.5%.',
    0.512244,
    0.866667,
    0.866667,
  ],
  ['SQL C++ Node.js route planning and negotiation', 'route planning SQL SQL Node.js and C#', 0.199875, 0.875, 0.5],
  [
    'Bachelor of Science in Economics, Alder Ridge University, 2013-2017',
    'Alder Ridge University 2017 B.Sc. Economics, with honours and a well-known thesis',
    0.119809,
    0.416667,
    0.333333,
  ],
  ['one two three four five', 'five four one two', 0.29588, 0.888889, 0.444444],
];

test.each(REFERENCE)('BLEU and ROUGE are those of the reference tools: %s', (wanted, found, ...figures) => {
  expect([bleu([bleuCounts(wanted, found)]), rouge1(wanted, found), rougeL(wanted, found)]).toEqual(
    figures.map((figure) => expect.closeTo(figure, 5)),
  );
});

test("BLEU over a corpus is sacreBLEU's", () => {
  expect(bleu(REFERENCE.map(([wanted, found]) => bleuCounts(wanted, found)))).toBeCloseTo(0.347673, 5);
});

const resultOf = (parts) =>
  mapResume(
    { basics: {}, work: [], education: [], skills: [], languages: [], certifications: [], ...parts },
    (value) => ({ value, confidence: 0.8 }),
  );

test('a wrong, a missed and an invented value are each an error, and what is not labelled is none', () => {
  const outcomes = compare(
    { name: 'Ines Varga', email: null, phone: '+44 7700 900461', skills: ['MS Excel', 'HTML/CSS', 'Welding'] },
    resultOf({
      basics: { name: 'Ines Vogel', email: 'a@example.org', phone: '07700 900461', department: 'SALES' },
      skills: ['CSS', 'Excel', 'HTML'],
      work: [{ title: 'Cook', bullets: [] }],
    }),
  );
  const misses = outcomes.filter(({ isRight }) => !isRight).map(({ wanted, found }) => [wanted, found?.value]);
  expect(misses).toEqual([
    ['Ines Varga', 'Ines Vogel'],
    [undefined, 'a@example.org'],
    ['Welding', undefined],
  ]);
  expect(f1(outcomes)).toBeCloseTo((2 * 4) / (6 + 6));
  expect(calibrationError(reliabilityOf(outcomes))).toBeCloseTo(0.8 - 4 / 6);
});

test('entries are paired whatever their order, and a date must have its precision', () => {
  const outcomes = compare(
    {
      work: [
        { title: 'Cook', start: '2019-02' },
        { title: 'Head Chef', start: '2021-05' },
      ],
    },
    resultOf({
      work: [
        { title: 'Head chef', start: '2021-05', bullets: [] },
        { title: 'Cook', start: '2019', bullets: [] },
      ],
    }),
  );
  expect(outcomes.filter(({ isRight }) => !isRight)).toMatchObject([{ part: 'start', wanted: '2019-02' }]);
});

test('RS weighs only the parts that are labelled', () => {
  const result = resultOf({ basics: { email: 'a@example.org' }, skills: ['SQL'] });
  const { similarity } = score(
    { email: 'a@example.org', skills: ['SQL', 'Go', 'Rust', 'Lua'] },
    result,
    [35, 15, 15, 35],
  );
  expect(similarity).toBeCloseTo((35 * 0.5 + 15) / 50);
});

test("an interval is wider when the resumes are a few people's", () => {
  const figures = Array.from({ length: 40 }, (_, i) => Math.floor(i / 10));
  const widthOver = (people) => {
    const { low, high } = bootstrap(people)((drawn) => mean(drawn.map((i) => figures[i])));
    return high - low;
  };
  const indexes = [...figures.keys()];
  // Twice 1.96 standard errors are 0.69.
  expect(Math.abs(widthOver(indexes.map((i) => [i])) - 0.69)).toBeLessThan(0.1);
  expect(widthOver([0, 10, 20, 30].map((from) => indexes.slice(from, from + 10)))).toBeGreaterThan(1.5);
});
