import { tc } from '$lib/i18n';
import { levelName } from '$games/levels';
import type { Skill } from './show.svelte';

export const SKILLS = (['easy', 'normal', 'hard'] as Skill[]).map((value) => ({
  value,
  text: levelName(value),
}));

/** As many as there are seats. */
export const COMPUTERS = [
  tc('a computer player’s name', 'Cog'),
  tc('a computer player’s name', 'Sprocket'),
  tc('a computer player’s name', 'Widget'),
  tc('a computer player’s name', 'Ratchet'),
  tc('a computer player’s name', 'Gizmo'),
  tc('a computer player’s name', 'Rivet'),
  tc('a computer player’s name', 'Dynamo'),
  tc('a computer player’s name', 'Bolt'),
];
