import type { GameMeta } from '../interface';
import Logo from './Logo.svelte';

export default {
  Logo,
  tagline: 'Spell out the phrase and save a friend.',
  needsSetup: true,
  load: () => import('./view'),
} satisfies GameMeta;
