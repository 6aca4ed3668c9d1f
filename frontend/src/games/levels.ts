import type { GameInfo } from '$lib/api/games';
import { preferences } from '$lib/preferences.svelte';
import { capitalise } from '$lib/ui/words';

/** The server lists the default level first, which need not be the easiest. */
export const easiestFirst = (levels: GameInfo['levels']) =>
  [...levels].sort((one, other) => one.stake - other.stake);

export const levelOptions = (levels: GameInfo['levels']) =>
  easiestFirst(levels).map(({ level }) => ({ value: level, text: capitalise(level) }));

export const rulesAt = (game: GameInfo, name?: string) =>
  game.levels.find(({ level }) => level === name)?.rules ?? game.rules;

/** The level that the player last chose for this game, or else its default. */
export const chosenLevel = ({ game, levels }: GameInfo) =>
  levels.find(({ level }) => level === preferences.levels[game]) ?? levels[0]!;
