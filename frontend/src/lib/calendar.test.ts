import { expect, test } from 'vitest';
import { addMonths, daysOf, isDate, weekdayOf } from './calendar';

test('only a day that exists is a date', () => {
  const texts = ['2028-02-29', '2027-02-29', '2027-1-5', '0000-01-01', 'today'];
  expect(texts.filter(isDate)).toEqual(['2028-02-29']);
});

test('months have their lengths, and run on over the new year', () => {
  expect(['2027-02', '2028-02', '2027-12'].map((m) => daysOf(m).length)).toEqual([28, 29, 31]);
  expect([addMonths('2027-12', 1), addMonths('2027-01', -1)]).toEqual(['2028-01', '2026-12']);
  expect(['2027-01-03', '2027-01-04'].map(weekdayOf)).toEqual([7, 1]);
});
