import type { Component } from 'svelte';
import type { Schemas } from '$lib/api/client';

/** Where the author of a challenge gives its secret, as the server reads it. */
type SecretField = Component<{ level: Schemas['LevelInfo']; secret: string }, object, 'secret'>;
/** What a link to the game can preset, as the query that goes on its end. */
type LinkOptions = Component<{ query: string }, object, 'query'>;

const fields = import.meta.glob<SecretField>('./*/SecretField.svelte', {
  import: 'default',
  eager: true,
});
const options = import.meta.glob<LinkOptions>('./*/LinkOptions.svelte', {
  import: 'default',
  eager: true,
});

// A game may do without either.
export const secretFieldOf = (game: string) => fields[`./${game}/SecretField.svelte`];
export const linkOptionsOf = (game: string) => options[`./${game}/LinkOptions.svelte`];
