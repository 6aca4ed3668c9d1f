<script lang="ts">
  import type { SupportedGame } from '../../games/interface';
  import { startOrSetUp } from '../../games/start';
  import Choice from '../../ui/Choice.svelte';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import { Task } from '../../ui/task.svelte';
  import GameCard from './GameCard.svelte';

  const { games }: { games: SupportedGame[] } = $props();
  const starting = new Task();

  let mode = $state<'classic' | 'nightmare'>('classic');
  const nightmareGames = $derived(games.filter(({ nightmare }) => nightmare));

  function start(game: SupportedGame, level: string) {
    // The board can be on its way while the server starts the game. Its page reports a failure.
    game.load().catch(() => {});
    starting.run(() => startOrSetUp(game, { level, mode }));
  }
</script>

<section aria-labelledby="new-game">
  <h2 id="new-game" class="host">“Deal me a new game.”</h2>
  <ErrorMessage error={starting.error} />
  <ul class="plain">
    {#each mode === 'nightmare' ? nightmareGames : games as game (game.game)}
      <GameCard {game} onplay={(level) => start(game, level)} />
    {/each}
  </ul>
  <div class="mode">
    {#if nightmareGames.length}<Choice
        label="Who guesses"
        options={[
          { value: 'classic', text: 'I’ll guess' },
          { value: 'nightmare', text: 'You guess: nightmare' },
        ]}
        bind:value={mode}
      />{/if}
    <p class="muted" aria-live="polite">
      {mode === 'nightmare'
        ? 'You keep the secret, and I catch you if you lie. Pick a game.'
        : 'Free, and no account needed. Pick a game.'}
    </p>
  </div>
</section>

<style>
  section,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: clamp(0.6rem, 2vw, var(--space-5));
  }

  h2 {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    font-size: clamp(1.05rem, 0.9rem + 0.7vw, 1.4rem);
  }

  h2::before,
  h2::after {
    content: '';
    flex: 1;
    border-top: 1px solid var(--gold-shade);
  }

  .mode {
    display: grid;
    gap: var(--space-1);
    width: min(100%, 26rem);
    margin-inline: auto;
    text-align: center;
  }

  @media (min-width: 50rem) {
    ul {
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      gap: clamp(var(--space-2), 7vw - 3rem, var(--space-5));
    }
  }
</style>
