/** Every link of the app. No other file spells one out, so the app can live under any path. */

/** Such as "/games", or empty. The server writes it into the page. */
export const ROOT = (globalThis.document?.documentElement.dataset.root ?? '').replace(
  /^\.|\/$/g,
  '',
);

/** The path as `app/routes.ts` has it. */
export const withoutRoot = (path: string) =>
  `${path}/`.startsWith(`${ROOT}/`) ? path.slice(ROOT.length) || '/' : path;

/** Whether a link from outside, such as `?next=`, stays on this site and under this path. */
export const isOurs = (link: string) =>
  /^\/(?![/\\])[!-~]*$/.test(link) && new URL(link, 'http://any').pathname.startsWith(`${ROOT}/`);

type Query = Record<string, string | null | undefined>;

export function addQuery(link: string, query = '') {
  return query ? link + (link.includes('?') ? '&' : '?') + query.replace(/^\?/, '') : link;
}

/** Leaves out the values that are not given. */
export function withQuery(link: string, query: Query) {
  const given = Object.entries(query).filter(([, value]) => value) as string[][];
  return addQuery(link, `${new URLSearchParams(given)}`.replaceAll('%2F', '/'));
}

/** A link of these parts. One that is missing is left out. */
const to = (...parts: (string | null | undefined)[]) =>
  `${ROOT}/${parts.flatMap((part) => (part ? encodeURIComponent(part) : [])).join('/')}`;

export const links = {
  home: () => to(),
  /** The home page, also for somebody whose card has them at home in their group. */
  play: () => to('play'),
  rules: () => to('rules'),
  credits: () => to('credits'),
  account: () => to('account'),
  logIn: (next?: string | null) => withQuery(to('login'), { next }),
  signUp: (next?: string | null) => withQuery(to('signup'), { next }),
  game: (id: string) => to('games', id),
  review: (id: string) => to('games', id, 'review'),
  nightmareSetup: (game: string, level?: string | null) =>
    withQuery(to('nightmare', game), { level }),
  /** Without a date, it is always today's. Without a language, the phrase is in the reader's. */
  daily: (game: string, date?: string, phrases?: string) =>
    withQuery(to('daily', game, date), { phrases }),
  calendar: (game?: string) => withQuery(to('dailies'), { game }),
  analysis: () => to('analysis'),
  leaderboards: () => to('leaderboards'),
  player: (username: string) => to('players', username),
  packs: () => to('packs'),
  newPack: () => to('packs', 'new'),
  pack: (id: string, level = 'normal') =>
    withQuery(to('packs', id), level === 'normal' ? {} : { level }),
  editPack: (id: string) => to('packs', id, 'edit'),
  newChallenge: (query: { source?: string; pack?: string; group?: string; level?: string } = {}) =>
    withQuery(to('challenges'), query),
  challenge: (id: string) => to('challenges', id),
  manage: (id: string, player?: string) => withQuery(to('challenges', id, 'manage'), { player }),
  groups: () => to('groups'),
  /** With its code, it lets a friend join. */
  group: (id: string, code?: string | null) => withQuery(to('groups', id), { code }),
  cards: (id: string, members?: string[]) =>
    withQuery(to('groups', id, 'cards'), { members: members?.join('.') }),
  newLiveGame: (query: { pack?: string; group?: string } = {}) => withQuery(to('live'), query),
  live: (id: string) => to('live', id),
  newShow: (query: { pack?: string; group?: string; follows?: string } = {}) =>
    withQuery(to('shows'), query),
  /** `alone` starts one against the computer. */
  show: (id: string) => to('shows', id),
  join: (code?: string | null) => to('join', code),

  // The server answers these itself.
  docs: () => to('docs'),
  openapi: () => to('openapi.json'),
  serviceWorker: () => to('service-worker.js'),
  events: (id: string, standings: boolean) =>
    `${to('api', 'v1', 'challenges', id, 'events')}?standings=${standings}`,
  showEvents: (id: string) => to('api', 'v1', 'shows', id, 'events'),
};
