import { expect, test } from 'vitest';
import { findDates, findPeriods } from '@/core/resume/dates';

test.each([
  ['Jan 2020 - Present', ['2020-01', 'present']],
  ['2020-01 to 2021-11-30', ['2020-01', '2021-11']],
  ['2013-2017', ['2013', '2017']],
  ['2017–22', ['2017', '2022']],
  ['2014-19', ['2014', '2019']],
  ['3/19 - 6/21', ['2019-03', '2021-06']],
  ['3/21 - Present', ['2021-03', 'present']],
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
  ['04/17 - 11/22', ['2017-04', '2022-11']],
  ['Feb 16 - Oct 18', ['2016-02', '2018-10']],
  ['Feb-16 to Oct-18', ['2016-02', '2018-10']],
  ['Feb 16 - Present', ['2016-02', 'present']],
  ['Feb 16 - Oct 18, 2020', ['2020-10']],
  ['02 - 09/2018', ['2018-02', '2018-09']],
  ['Apr - Sep 2018', ['2018-04', '2018-09']],
  ['Nov - Feb 2018', ['2017-11', '2018-02']],
  ['10 - 12 May 2018', ['2018-05']],
  ['2018 - Date of issue', ['2018']],
  ['Summer 2022', ['2022']],
  ['15-Jun-2017 - 15-Feb-2021', ['2017-06', '2021-02']],
  ['6/15/17 - 2/15/21', ['2017-06', '2021-02']],
  ['2017 June - 2021 February', ['2017-06', '2021-02']],
  ['2019 August Schell Brewing', ['2019']],
  ['March of 2021, Jun ‘22', ['2021-03', '2022-06']],
  ['Presented to 20000 people in Marketing 2020', ['2020']],
])('%s', (line, expected) => {
  expect(findDates(line).map(({ value }) => value)).toEqual(expected);
});

test.each([
  ['2nd April 2016 - 23rd May 2018', '2018-05'],
  ['April 2016 to till date', 'present'],
  ['04/16 to date', 'present'],
  ['Apr 2016 - Date', 'present'],
  ['Apr 2016 - Presently', 'present'],
  ['04/2016 - dato', 'present'],
  ['April 2016 onwards', 'present'],
])('%s is one period', (line, end) => {
  expect(findPeriods(line)).toMatchObject([{ start: { value: '2016-04' }, end: { value: end } }]);
});
