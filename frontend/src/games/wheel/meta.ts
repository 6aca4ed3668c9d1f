import type { GameMeta } from '../interface';
import Logo from './Logo.svelte';

export default {
  Logo,
  colour: '#24508f',
  tagline: 'Hangman, with whole phrases.',
  needsSetup: true,
  liveSeconds: 120,
  load: () => import('./view'),
} satisfies GameMeta;
