import type { GameMeta } from '../interface';
import Logo from './Logo.svelte';

export default {
  Logo,
  tagline: 'Break a code of coloured pegs.',
  load: () => import('./view'),
} satisfies GameMeta;
