import type { Component } from 'svelte';
import { withMessages } from '$lib/i18n';
import { lastUser, loadUser } from '$lib/identity/user';
import Home from '$features/home/HomePage.svelte';
import NotFound from '$lib/ui/NotFound.svelte';

type Props = Record<string, string>;
type PageModule = { default: Component<never> };

/**
 * Each address and its page, which gets each `:part` of the address as a prop.
 * The home page comes with the app, to save a round trip.
 */
const ROUTES: Record<string, () => PageModule | Promise<PageModule>> = {
  '/': () => ({ default: Home }),
  '/play': () => ({ default: Home }),
  '/rules': () => import('$features/about/RulesPage.svelte'),
  '/credits': () => import('$features/about/CreditsPage.svelte'),
  '/dailies': () => import('$features/dailies/CalendarPage.svelte'),
  '/daily/:game': () => import('$features/dailies/DailyPage.svelte'),
  '/daily/:game/:date': () => import('$features/dailies/DailyPage.svelte'),
  '/games/:id': () => import('$features/play/GamePage.svelte'),
  '/games/:id/review': () => import('$features/review/ReviewPage.svelte'),
  '/nightmare/:game': () => import('$features/play/NightmareSetupPage.svelte'),
  '/signup': () => import('$features/account/SignUpPage.svelte'),
  '/login': () => import('$features/account/LogInPage.svelte'),
  '/account': () => import('$features/account/AccountPage.svelte'),
  '/analysis': () => import('$features/scores/AnalysisPage.svelte'),
  '/leaderboards': () => import('$features/scores/LeaderboardsPage.svelte'),
  '/players/:name': () => import('$features/scores/ProfilePage.svelte'),
  '/packs': () => import('$features/packs/PacksPage.svelte'),
  '/packs/new': () => import('$features/packs/EditPackPage.svelte'),
  '/packs/:id': () => import('$features/packs/PackPage.svelte'),
  '/packs/:id/edit': () => import('$features/packs/EditPackPage.svelte'),
  '/challenges': () => import('$features/authoring/NewChallengePage.svelte'),
  '/challenges/:id': () => import('$features/challenges/ChallengePage.svelte'),
  '/challenges/:id/manage': () => import('$features/authoring/ManagePage.svelte'),
  '/groups': () => import('$features/groups/GroupsPage.svelte'),
  '/groups/:id': () => import('$features/groups/GroupPage.svelte'),
  '/groups/:id/cards': () => import('$features/groups/CardsPage.svelte'),
  '/live': () => import('$features/live/NewLiveGamePage.svelte'),
  '/live/:id': () => import('$features/live/LivePage.svelte'),
  '/shows': () => import('$features/show/NewShowPage.svelte'),
  '/shows/:id': () => import('$features/show/ShowPage.svelte'),
  '/join': () => import('$features/challenges/JoinPage.svelte'),
  '/join/:code': () => import('$features/challenges/JoinPage.svelte'),
};

const COME_WITH_THE_APP = ['/', '/play'];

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

/** Whoever came with a card gets their group's page in place of these. */
const NOT_WITH_A_CARD = ['/', '/signup', '/account'];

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
  // The server's word is waited for only where a card is likely, so that other pages start sooner.
  const group = lastUser.get()?.seat && isAmong(NOT_WITH_A_CARD, path) && (await loadUser())?.seat;
  if (group) return loadPage(`/groups/${group}`);
  for (const [pattern, load] of Object.entries(ROUTES)) {
    const props = matchRoute(pattern, path);
    if (!props) continue;
    const page = await (COME_WITH_THE_APP.includes(pattern) ? load() : withMessages(load));
    return { View: page.default as Component<Props>, props };
  }
  return { View: NotFound, props: {} };
}
