import { t, withMessages } from '$lib/i18n';
import type { GameMeta } from '../interface';
import Logo from './Logo.svelte';

export default {
  Logo,
  colour: '#24508f',
  tagline: t('Hangman, with whole phrases.'),
  needsSetup: true,
  liveSeconds: 120,
  load: () => withMessages(() => import('./view')),
} satisfies GameMeta;
