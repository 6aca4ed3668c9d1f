import { MediaQuery } from 'svelte/reactivity';

/** Whether the window could be a television's. The screen then fills it, and never scrolls. */
export const isBig = new MediaQuery(
  '(min-width: 50rem) and (min-height: 30rem) and (orientation: landscape)',
);
