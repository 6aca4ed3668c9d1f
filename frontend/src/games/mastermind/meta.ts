import type { GameMeta } from '../interface';
import Logo from './Logo.svelte';

export default {
  Logo,
  tagline: 'Break a code of coloured pegs.',
  liveSeconds: 180,
  load: () => import('./view'),
} satisfies GameMeta;
