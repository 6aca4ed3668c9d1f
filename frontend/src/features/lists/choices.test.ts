import { expect, test } from 'vitest';
import { giveRole, playEveryColumn, playLine, swapSides, type Role } from './choices';

const table = (roles: Role[], columns_in_doubt = false) => ({
  columns: roles.map((role, n) => ({
    column: n + 1,
    role,
    header: '',
    cells: [],
    has_words: true,
  })),
  main_columns: roles.flatMap((role, n) => (role === 'main' ? n + 1 : [])),
  columns_in_doubt,
});
const chosen = (choices: object) => Object.values(choices).join(' ');

test.each<[Role[], number, Role, string]>([
  [['main', 'clue'], 2, 'main', '2 0 1'],
  [['main', 'clue'], 1, 'clue', '2 0 1'],
  [['main', 'clue'], 2, 'none', '1 0 0'],
  [['main', 'clue'], 2, 'category', '1 2 0'],
  [['main', 'none'], 2, 'main', '2 0 0'],
  [['main', 'none', 'none'], 3, 'main', '1,3 0 0'],
  [['main', 'main', 'main'], 2, 'none', '1,3 0 0'],
  [['main', 'category', 'none'], 3, 'category', '1 3 0'],
])('in %j, making column %i %s gives phrases, category and clue %s', (roles, n, role, all) => {
  expect(chosen(giveRole('phrases', table(roles), n, role))).toBe(all);
});

test.each([
  [1, '1 0 2'],
  [2, '2 0 1'],
])('when side %i of a doubtful pair is played, the other is its clue', (side, all) => {
  expect(chosen(giveRole('phrases', table(['main', 'none'], true), side, 'main'))).toBe(all);
});

test('sides are swapped, and every column is played, in one step', () => {
  expect(chosen(swapSides('phrases', table(['category', 'main'])))).toBe('1 2 0');
  expect(chosen(swapSides('names', table(['main', 'main', 'none'])))).toBe('2,1');
  expect(chosen(playEveryColumn(table(['main', 'clue'])))).toBe('1,2 0 0');
});

test('a second column joins a name', () => {
  expect(giveRole('names', table(['main', 'none']), 2, 'main')).toEqual({ name_columns: '1,2' });
});

test('the later choice for a line replaces the earlier', () => {
  expect(playLine(playLine({}, 'Pets', true), 'Pets', false)).toEqual({
    play: [],
    leave_out: ['Pets'],
  });
});
