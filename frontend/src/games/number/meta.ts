import type { GameMeta } from '../interface';
import Logo from './Logo.svelte';

export default {
  Logo,
  tagline: 'Higher or lower? Corner one in a hundred.',
  load: () => import('./view'),
} satisfies GameMeta;
