import { expect, test } from 'vitest';
import { findDates } from '@/core/resume/dates';

test.each([
  ['Jan 2020 - Present', ['2020-01', 'present']],
  ['2020-01 to 2021-11-30', ['2020-01', '2021-11']],
  ['2013-2017', ['2013', '2017']],
  ['2017–22', ['2017', '2022']],
  ['2014-19', ['2014', '2019']],
  ['2011-12/2014', ['2011', '2014-12']],
  ['03/2013-07/2015', ['2013-03', '2015-07']],
  ['SEPT. 2018 – June, 2019', ['2018-09', '2019-06']],
  ["Mar '19 – January 5, 2021", ['2019-03', '2021-01']],
  ['März 2016 bis heute', ['2016-03', 'present']],
  ['août 2011 – aujourd’hui', ['2011-08', 'present']],
  ['enero de 2018 - actualidad', ['2018-01', 'present']],
  ['2019年9月-至今', ['2019-09', 'present']],
  ['01.04.2020', ['2020-04']],
  ['25/04/2020 04/25/2020', ['2020-04', '2020-04']],
  ['03/04/2020', ['2020']],
  ['Summer 2022', ['2022']],
  ['Presented to 20000 people in Marketing 2020', ['2020']],
])('%s', (line, expected) => {
  expect(findDates(line).map(({ value }) => value)).toEqual(expected);
});
