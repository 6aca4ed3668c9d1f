import { language } from '../i18n/language';
import { asUser } from '../identity/user';
import { links } from '../links';
import { preferences } from '../preferences.svelte';
import { address, navigate } from '../router.svelte';
import { api, type Schemas } from './client';
import type { paths } from './schema';

/** A session of any game that the server has, whether or not this app can draw it. */
export type Session =
  paths['/api/v1/sessions/{id}']['get']['responses'][200]['content']['application/json'];
export type NewGame =
  paths['/api/v1/sessions']['post']['requestBody']['content']['application/json'];
export type GameName = NewGame['game'];
export type GameInfo = Awaited<ReturnType<typeof fetchGames>>[number];

const fetchGames = async () => (await api.get('/games', { retry: true })).items;

let games: Promise<GameInfo[]> | undefined;

/** The games with their titles, rules and levels. The server is asked once. */
export function listGames(): Promise<GameInfo[]> {
  games ??= fetchGames().catch((error) => {
    games = undefined;
    throw error;
  });
  return games;
}

export const phraseLanguages = async () => (await listGames()).flatMap((game) => game.languages);

/** It is the page's until the player chooses, but the house may have no phrases in that. */
export const phraseLanguageAmong = (
  known: { tag: string }[],
  wanted = preferences.phrases ?? language,
) => (known.some(({ tag }) => tag === wanted) ? wanted : 'en');

export const phraseLanguage = async (wanted = preferences.phrases ?? language) =>
  wanted === 'en' ? wanted : phraseLanguageAmong(await phraseLanguages(), wanted);

const boardOf = (session: Session) => links.game(session.id);

/** Goes to the game that `open` answers with, unless the player has wandered off. */
async function openBoard(open: () => Promise<Session>, pageOf = boardOf, replace = false) {
  const from = address.pathname;
  const session = await asUser(open);
  if (address.pathname === from) navigate(pageOf(session), { replace });
}

export const startGame = (body: NewGame) =>
  openBoard(async () =>
    api.post('/sessions', { body: { language: await phraseLanguage(), ...body }, retry: true }),
  );

const enter = (id: string, body: Schemas['Entry']) =>
  api.post('/challenges/{id}/sessions', { path: { id }, body, retry: true });

/** Starts a challenge, or returns to the player's one game of it. */
export const startChallenge = (id: string, late = false) => openBoard(() => enter(id, { late }));

/** Goes to the round that is to be played. Another device may have played the last meanwhile. */
export const startNextRound = (id: string, options: { nickname?: string; replace?: boolean }) =>
  openBoard(
    () => enter(id, { nickname: options.nickname }),
    (session) =>
      session.status === 'playing' || address.pathname === links.challenge(id)
        ? boardOf(session)
        : links.challenge(id),
    options.replace,
  );
