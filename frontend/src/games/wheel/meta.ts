import type { GameMeta } from '../interface';
import Logo from './Logo.svelte';

export default {
  Logo,
  tagline: 'Spell out the phrase and save a friend.',
  needsSetup: true,
  liveSeconds: 120,
  load: () => import('./view'),
} satisfies GameMeta;
