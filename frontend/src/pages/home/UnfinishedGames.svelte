<script lang="ts">
  import type { Session } from '../../api/games';
  import type { SupportedGame } from '../../games/interface';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import { capitalise, count } from '../../ui/words';
  import ChallengeCard from './ChallengeCard.svelte';
  import GameLinkCard from './GameLinkCard.svelte';
  import type { Unfinished } from './unfinished';

  const { games, unfinished }: { games: SupportedGame[]; unfinished: Promise<Unfinished> } =
    $props();

  function describe({ mode, level, turns }: Session) {
    return `${capitalise(mode === 'nightmare' ? mode : level)}, ${count(turns.length, 'turn')} played`;
  }
</script>

{#await unfinished then { challenges, items, more }}
  {#if challenges.length + items.length}
    <section class="stack" aria-labelledby="resume">
      <h2 id="resume">Where were we?</h2>
      <ul class="plain">
        {#each challenges as { challenge, finished } (challenge.id)}
          <li><ChallengeCard {challenge} {finished} {games} /></li>
        {/each}
        {#each items as session (session.id)}
          {const game = $derived(games.find(({ game }) => game === session.game))}
          {#if game}
            <li>
              <a href="/games/{session.id}"><GameLinkCard {game} note={describe(session)} /></a>
            </li>
          {/if}
        {/each}
      </ul>
      {#if more}<a href="/analysis">Older games are in your analysis</a>{/if}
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
