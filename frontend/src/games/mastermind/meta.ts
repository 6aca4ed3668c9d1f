import type { Schemas } from '$lib/api/client';
import { plural, t, withMessages } from '$lib/i18n';
import type { GameMeta } from '../interface';
import Logo from './Logo.svelte';

export default {
  Logo,
  colour: '#6b3574',
  tagline: t('Break a code of coloured pegs.'),
  saySize: (board: Schemas['MastermindBoard']) =>
    plural('{n} peg of {colours} colours', '{n} pegs of {colours} colours', board.pegs, {
      colours: board.colours.length,
    }),
  liveSeconds: 180,
  load: () => withMessages(() => import('./view')),
} satisfies GameMeta;
