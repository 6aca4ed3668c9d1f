import { listGames, type GameName } from '$lib/api/games';
import type { GameBoards } from './controller.svelte';
import type { GameMeta, GameView, LoadedGame, SupportedGame } from './interface';
import mastermind from './mastermind/meta';
import number from './number/meta';
import wheel from './wheel/meta';

export const GAMES: Record<string, GameMeta> = { number, wheel, mastermind };

/** The server has a game, or a mode of one, that this app cannot draw. */
export class NoBoardError extends Error {}

/** The server's games that this app can draw. */
export async function supportedGames(): Promise<SupportedGame[]> {
  return (await listGames()).flatMap((info) => {
    const meta = GAMES[info.game];
    return meta ? [{ ...info, ...meta, game: info.game as GameName }] : [];
  });
}

export type PlayableGame = LoadedGame & { view: GameBoards };

export async function loadGame(name: string): Promise<PlayableGame> {
  const [games, module] = await Promise.all([supportedGames(), GAMES[name]?.load()]);
  const info = games.find(({ game }) => game === name);
  if (!info || !module) throw new NoBoardError(name);
  return { ...info, view: module.default as GameView & GameBoards };
}
