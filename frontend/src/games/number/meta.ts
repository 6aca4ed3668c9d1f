import { t, withMessages } from '$lib/i18n';
import type { GameMeta } from '../interface';
import Logo from './Logo.svelte';

export default {
  Logo,
  colour: '#9c2a24',
  tagline: t('Higher or lower, from 1 to 100.'),
  liveSeconds: 60,
  load: () => withMessages(() => import('./view')),
} satisfies GameMeta;
