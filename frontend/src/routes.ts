import type { Component } from 'svelte';
import { lastUser, loadUser } from './api/user.svelte';
import Game from './pages/Game.svelte';
import Home from './pages/Home.svelte';
import NotFound from './ui/NotFound.svelte';

type Props = Record<string, string>;
type PageModule = { default: Component<never> };

/**
 * Each address and its page, which gets each `:part` of the address as a prop.
 * The two pages that everybody needs come with the app, to save a round trip.
 */
const ROUTES: Record<string, () => PageModule | Promise<PageModule>> = {
  '/': () => ({ default: Home }),
  '/rules': () => import('./pages/Rules.svelte'),
  '/credits': () => import('./pages/Credits.svelte'),
  '/dailies': () => import('./pages/Dailies.svelte'),
  '/daily/:game': () => import('./pages/Daily.svelte'),
  '/daily/:game/:date': () => import('./pages/Daily.svelte'),
  '/games/:id': () => ({ default: Game }),
  '/games/:id/review': () => import('./pages/Review.svelte'),
  '/nightmare/:game': () => import('./pages/NightmareSetup.svelte'),
  '/signup': () => import('./pages/SignUp.svelte'),
  '/login': () => import('./pages/LogIn.svelte'),
  '/account': () => import('./pages/Account.svelte'),
  '/analysis': () => import('./pages/Analysis.svelte'),
  '/leaderboards': () => import('./pages/Leaderboards.svelte'),
  '/players/:name': () => import('./pages/Profile.svelte'),
  '/packs': () => import('./pages/Packs.svelte'),
  '/packs/new': () => import('./pages/EditPack.svelte'),
  '/packs/:id': () => import('./pages/Pack.svelte'),
  '/packs/:id/edit': () => import('./pages/EditPack.svelte'),
  '/challenges': () => import('./pages/Challenges.svelte'),
  '/challenges/:id': () => import('./pages/Challenge.svelte'),
  '/challenges/:id/manage': () => import('./pages/ManageChallenge.svelte'),
  '/challenges/:id/slips': () => import('./pages/Slips.svelte'),
  '/live': () => import('./pages/PlayTogether.svelte'),
  '/live/:id': () => import('./pages/Live.svelte'),
  '/join': () => import('./pages/Join.svelte'),
  '/join/:code': () => import('./pages/Join.svelte'),
};

const NEED_NO_USER = [
  '/rules',
  '/credits',
  '/leaderboards',
  '/players/:name',
  '/join',
  '/join/:code',
];

/** These pages still show while there can be no user, as when a login has ended. */
const OPEN_TO_ALL = [...NEED_NO_USER, '/login', '/signup'];

/** A seat plays its challenge, and has its own home in place of every other page. */
const OPEN_TO_SEATS = [
  ...NEED_NO_USER,
  '/login',
  '/challenges/:id',
  '/live/:id',
  '/games/:id',
  '/games/:id/review',
];

const isAmong = (patterns: string[], path: string) =>
  patterns.some((pattern) => matchRoute(pattern, path));

export const isOpenToAll = (path: string) => isAmong(OPEN_TO_ALL, path);

function matchRoute(pattern: string, path: string): Props | undefined {
  const found = new RegExp(`^${pattern.replace(/:(\w+)/g, '(?<$1>[^/]+)')}/?$`).exec(path);
  if (!found) return;
  const parts = Object.entries(found.groups ?? {});
  try {
    return Object.fromEntries(parts.map(([name, part]) => [name, decodeURIComponent(part)]));
  } catch {
    return; // A stray % makes it nobody's address.
  }
}

export async function loadPage(path: string): Promise<{ View: Component<Props>; props: Props }> {
  // The server's word is waited for only where a seat is likely, so that other pages start sooner.
  if (lastUser.get()?.seat && !isAmong(OPEN_TO_SEATS, path) && (await loadUser())?.seat) {
    return { View: (await import('./pages/SeatHome.svelte')).default, props: {} };
  }
  for (const [pattern, load] of Object.entries(ROUTES)) {
    const props = matchRoute(pattern, path);
    if (props) return { View: (await load()).default as Component<Props>, props };
  }
  return { View: NotFound, props: {} };
}
