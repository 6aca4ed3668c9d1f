import type { Schemas } from '$lib/api/client';
import { withMessages } from '$lib/i18n';
import type { GameMeta } from '../interface';
import Logo from './Logo.svelte';

export default {
  Logo,
  colour: '#6b3574',
  tagline: 'Break a code of coloured pegs.',
  saySize: (board: Schemas['MastermindBoard']) =>
    `${board.pegs} pegs of ${board.colours.length} colours`,
  liveSeconds: 180,
  load: () => withMessages(() => import('./view')),
} satisfies GameMeta;
