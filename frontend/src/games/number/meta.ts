import type { GameMeta } from '../interface';
import Logo from './Logo.svelte';

export default {
  Logo,
  tagline: 'Higher or lower? Corner one in a hundred.',
  liveSeconds: 60,
  load: () => import('./view'),
} satisfies GameMeta;
