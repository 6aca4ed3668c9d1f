import type { GameInfo } from '$lib/api/games';
import { preferences } from '$lib/preferences.svelte';
import { capitalise } from '$lib/ui/words';

/** The server lists the default level first, which need not be the easiest. */
export const easiestFirst = (levels: GameInfo['levels']) =>
  [...levels].sort((one, other) => one.stake - other.stake);

export const levelOptions = (levels: GameInfo['levels']) =>
  easiestFirst(levels).map(({ level }) => ({ value: level, text: capitalise(level) }));

/** The level of this name, or else the game's default. */
export const levelOf = ({ levels }: GameInfo, name?: string | null) =>
  levels.find(({ level }) => level === name) ?? levels[0]!;

export const chosenLevel = (game: GameInfo) => levelOf(game, preferences.levels[game.game]);
