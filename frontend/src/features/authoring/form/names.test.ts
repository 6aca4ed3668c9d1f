import { expect, test } from 'vitest';
import { readNames, repeatedNames } from './names';

test.each([
  ['1. Smith, John\n\n2)\tLee\n3\tAl\n4.', ['Smith, John', 'Lee', 'Al']],
  ['1. FC Otter\nHeron\nStoat', ['1. FC Otter', 'Heron', 'Stoat']],
  ['• Otter\n- Heron', ['Otter', 'Heron']],
  ['First name\tSurname\r\nAda\tByron\r\n\t\r\n=1+1\t\r\n', ['Ada Byron', '=1+1']],
])('a pasted class list gives its names and nothing else: %j', (pasted, names) => {
  expect(readNames(pasted)).toEqual(names);
});

test('a name is repeated whatever its case', () => {
  expect(repeatedNames(['Ada', 'Bob', 'ada'])).toEqual(['ada']);
});
