import { expect, test } from 'vitest';
import { fillIn, keysSpell } from './solving';

const board = (template: string, tried: string, more = {}) => ({
  template,
  tried: [...tried],
  ...more,
});

test('the missing letters and the whole phrase come to the same', () => {
  const tea = board('T__ l__v_s!', 'TLVSZ');
  for (const typed of ['eaeae', 'tea leaves', 'E A, e a e'])
    expect([fillIn(tea, typed).text.toLowerCase(), fillIn(tea, typed).missing]).toEqual([
      'tea leaves!',
      0,
    ]);
});

test('it tells which tile is next, and how many letters too few or too many there are', () => {
  expect(fillIn(board('T__ l__v_s', 'TLVS'), 'eae')).toMatchObject({ next: 6, missing: 2 });
  expect(fillIn(board('T__', 'T'), 'eam').missing).toBe(-1);
});

test('a letter that is on the board is passed over with or without its accent', () => {
  for (const typed of ['café', 'cafe']) expect(fillIn(board('___é', 'E'), typed).text).toBe('café');
});

test('a tile with signs, or a Korean syllable, is filled in whole', () => {
  expect(fillIn(board('न_ि_', 'नइ', { joined: [2] }), 'नदिम').text).toBe('नदिम');
  expect(fillIn(board('नम____', 'नम', { joined: [3, 4, 5] }), 'नमस्ते').missing).toBe(0);
  expect(fillIn(board('안_', 'ㅇㅏㄴ'), '안녕').text).toBe('안녕');
  expect([keysSpell({ keys: ['A'] }), keysSpell({ keys: ['ㄱ'] })]).toEqual([true, false]);
});
