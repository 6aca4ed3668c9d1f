import type { Skill } from './show.svelte';

export const SKILLS: { value: Skill; text: string }[] = [
  { value: 'easy', text: 'Easy' },
  { value: 'normal', text: 'Normal' },
  { value: 'hard', text: 'Hard' },
];

/** As many as there are seats. */
export const COMPUTERS = [
  'Cog',
  'Sprocket',
  'Widget',
  'Ratchet',
  'Gizmo',
  'Rivet',
  'Dynamo',
  'Bolt',
];
