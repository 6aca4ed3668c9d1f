import { expect, test } from 'vitest';
import { isSecondOfToday } from './counted';

test('only another game of the same day is a second one', () => {
  const record = { today: { date: '2027-01-05', session: 'first' } } as never;
  expect(isSecondOfToday({ id: 'other', daily: '2027-01-05' }, record)).toBe(true);
  expect(isSecondOfToday({ id: 'first', daily: '2027-01-05' }, record)).toBe(false);
  expect(isSecondOfToday({ id: 'other', daily: '2027-01-04' }, record)).toBe(false);
});
