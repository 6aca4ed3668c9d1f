import type { GameInfo } from '$lib/api/games';
import { tc } from '$lib/i18n';
import { preferences } from '$lib/preferences.svelte';

const NAMES: Record<string, string> = {
  easy: tc('level', 'Easy'),
  normal: tc('level', 'Normal'),
  hard: tc('level', 'Hard'),
  beginner: tc('level', 'Beginner'),
  intermediate: tc('level', 'Intermediate'),
  advanced: tc('level', 'Advanced'),
};

export const levelName = (level: string) => NAMES[level] ?? level;

/** The server lists the default level first, which need not be the easiest. */
export const easiestFirst = (levels: GameInfo['levels']) =>
  [...levels].sort((one, other) => one.stake - other.stake);

export const levelOptions = (levels: GameInfo['levels']) =>
  easiestFirst(levels).map(({ level }) => ({ value: level, text: levelName(level) }));

/** The level of this name, or else the game's default. */
export const levelOf = ({ levels }: GameInfo, name?: string | null) =>
  levels.find(({ level }) => level === name) ?? levels[0]!;

export const chosenLevel = (game: GameInfo) => levelOf(game, preferences.levels[game.game]);
