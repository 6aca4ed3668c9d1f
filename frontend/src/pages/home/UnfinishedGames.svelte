<script lang="ts">
  import { api, call } from '../../api/client';
  import type { Session } from '../../api/games';
  import { loadUser } from '../../api/user.svelte';
  import type { SupportedGame } from '../../games/interface';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import { capitalise, count } from '../../ui/words';
  import GameLinkCard from './GameLinkCard.svelte';

  const { games }: { games: SupportedGame[] } = $props();

  async function unfinished() {
    if (!(await loadUser())) return { items: [], next_cursor: null };
    return call(
      api.GET('/api/v1/sessions', { params: { query: { status: 'playing', limit: 6 } } }),
    );
  }

  function describe({ mode, level, turns }: Session) {
    return `${capitalise(mode === 'nightmare' ? mode : level)}, ${count(turns.length, 'turn')} played`;
  }
</script>

{#await unfinished() then { items, next_cursor }}
  {#if items.length}
    <section class="stack" aria-labelledby="resume">
      <h2 id="resume">Where were we?</h2>
      <ul class="plain">
        {#each items as session (session.id)}
          {const game = $derived(games.find(({ game }) => game === session.game))}
          {#if game}
            <li>
              <a href="/games/{session.id}"><GameLinkCard {game} note={describe(session)} /></a>
            </li>
          {/if}
        {/each}
      </ul>
      {#if next_cursor}<a href="/analysis">Older games are in your analysis</a>{/if}
    </section>
  {/if}
{:catch error}
  <ErrorMessage {error} />
{/await}

<style>
  section {
    gap: var(--space-3);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 17rem), 1fr));
    gap: var(--space-2) var(--space-4);
  }

  li a {
    display: block;
    border-radius: var(--radius-large);
    text-decoration: none;
  }
</style>
