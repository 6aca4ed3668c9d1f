import { expect, test, vi } from 'vitest';

vi.stubGlobal('document', { documentElement: { dataset: { root: '/games/' } } });
const { isOurs, links, withoutRoot } = await import('./links');

test('every link is under the root path', () => {
  for (const link of Object.values(links) as ((part: string) => string)[])
    expect(link('x')).toMatch(/^\/games\//);
});

test('what a user typed stays one part of a link', () => {
  expect(links.player('../a?b')).toBe('/games/players/..%2Fa%3Fb');
  expect(links.logIn('/games/packs?a=1&b')).toBe('/games/login?next=/games/packs%3Fa%3D1%26b');
});

test('a route is found without the root path, even one that repeats it', () => {
  expect(['/games', '/games/', '/games/games/7'].map(withoutRoot)).toEqual(['/', '/', '/games/7']);
});

test('a link from outside is followed only if it stays under the root path', () => {
  const others = ['/shop', '/games/../shop', '/games2/', '//evil.test/games/', '/\\evil.test'];
  expect([...others, 'https://evil.test/games/', '/games/x'].filter(isOurs)).toEqual(['/games/x']);
});
