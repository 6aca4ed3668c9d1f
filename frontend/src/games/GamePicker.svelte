<script lang="ts">
  import { tc } from '$lib/i18n';
  import type { SupportedGame } from './interface';

  let { games, chosen = $bindable() }: { games: SupportedGame[]; chosen: SupportedGame } = $props();
</script>

<div role="radiogroup" aria-label={tc('which game to play', 'Game')}>
  {#each games as game (game.game)}
    <label class="inset">
      <input class="overlay" type="radio" name="game" value={game} bind:group={chosen} />
      <game.Logo />
      <b>{game.title}</b>
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5rem, 1fr));
    gap: var(--space-2);
  }

  label {
    position: relative;
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
  }

  label > :global(svg) {
    margin: 8% 14%;
  }

  b {
    display: grid;
    align-content: center;
    padding: var(--space-1) 2px;
    border-radius: 0 0 calc(var(--radius) - 2px) calc(var(--radius) - 2px);
    font: 600 clamp(0.8rem, 3vw, 1rem) / 1.15 var(--font-display);
    text-align: center;
  }

  label:has(:checked) {
    border-color: var(--ink);
    outline: 1px solid var(--ink);
  }

  :checked ~ b {
    background: var(--ink);
    color: var(--on-ink);
  }

  label:has(:focus-visible) {
    outline: 3px solid var(--accent);
  }
</style>
