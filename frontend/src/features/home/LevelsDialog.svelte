<!-- @component The level of each new game, and who guesses. A choice holds as soon as it is made. -->
<script lang="ts">
  import { loadGames } from '$games/all';
  import { chosenLevel, levelOptions } from '$games/levels';
  import Choice from '$lib/ui/Choice.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Loader from '$lib/ui/Loader.svelte';
  import { preferences } from '$lib/preferences.svelte';
  import { capitalise, count } from '$lib/ui/words';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="Your new games" {onclose}>
  <div class="stack gap-1">
    <h3>Who guesses</h3>
    <Choice
      label="Who guesses"
      options={[
        { value: 'classic', text: 'I’ll guess' },
        { value: 'nightmare', text: 'You guess: nightmare' },
      ]}
      bind:value={preferences.mode}
    />
    <p class="muted">In nightmare mode you keep the secret, and the host guesses.</p>
  </div>
  <Loader load={loadGames}>
    {#snippet children(games)}
      {#each games as game (game.game)}
        {const { level, tries, hints, stake, board } = $derived(chosenLevel(game))}
        <div class="stack gap-1">
          <h3>{game.title}</h3>
          <Choice
            label="Level of {game.title}"
            options={levelOptions(game.levels)}
            bind:value={() => level, (chosen) => (preferences.levels[game.game] = chosen)}
          />
          <p class="muted" aria-live="polite">
            {capitalise(game.saySize?.(board) ?? count(tries, ...game.view.tries))}, {count(
              hints,
              'hint',
            )}, {stake} points.
          </p>
        </div>
      {/each}
    {/snippet}
  </Loader>
  <button class="button primary" onclick={onclose}>Done</button>
</Dialog>

<style>
  h3 {
    font-size: 1rem;
  }

  p {
    line-height: 1.25;
  }
</style>
