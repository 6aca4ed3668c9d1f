import { persisted } from '../ui/persisted.svelte';

/** The move being put together on a board, which outlasts a reload or a trip to the menu. */
export const persistedDraft = <Draft extends object>(empty: Draft) =>
  persisted('sessionStorage', `draft:${location.pathname}`, empty);

/** What is left of a field once its guess has been played: anything typed in the meantime. */
export const withoutSent = (text: string, sent: string) =>
  text.startsWith(sent) ? text.slice(sent.length) : text;
