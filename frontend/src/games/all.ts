import { supportedGames, loadGame } from './registry';

/** Every game with its view, for a page that speaks of them all. */
export const loadGames = async () =>
  Promise.all((await supportedGames()).map(({ game }) => loadGame(game)));
