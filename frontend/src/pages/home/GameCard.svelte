<script lang="ts">
  import type { SupportedGame } from '../../games/interface';
  import { levelOptions } from '../../games/levels';
  import Choice from '../../ui/Choice.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { preferences } from '../../ui/preferences.svelte';

  const { game, onplay }: { game: SupportedGame; onplay: (level: string) => void } = $props();

  const options = $derived(levelOptions(game.levels));
  const { level } = $derived(
    game.levels.find(({ level }) => level === preferences.levels[game.game]) ?? game.levels[0]!,
  );
</script>

<li>
  <button onclick={() => onplay(level)}>
    <span class="logo"><game.Logo /></span>
    <span class="words">
      <b>{game.title}</b>
      <span>{game.tagline}</span>
    </span>
    <span class="go"><Icon name="forward" /></span>
  </button>
  <Choice
    label="Level of {game.title}"
    {options}
    bind:value={() => level, (chosen) => (preferences.levels[game.game] = chosen)}
  />
</li>

<style>
  /* A cream card, even on the green panel. */
  li {
    --ink: #fff;
    --chosen-edge: var(--gold-shade);
    --ink-soft: #55563f;
    --on-ink: var(--charcoal);
    --accent: var(--charcoal);
    --card: #d8c9a244;
    --line: transparent;
    container-type: inline-size;
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    gap: 0.375rem;
    padding: 0.45rem;
    border-radius: 0.9rem;
    background: var(--cream);
    box-shadow:
      inset 0 -2px var(--cream-shade),
      0 6px 14px -4px #0009;
    color: var(--charcoal);
    transition: translate 150ms;
  }

  li > :global(.choice) {
    font-size: min(0.8rem, 5.3cqw);
  }

  button {
    display: grid;
    grid-template-columns: clamp(3.75rem, 60vw - 8.25rem, 5.25rem) minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.6rem;
    border-radius: var(--radius);
    text-align: start;
  }

  .logo {
    display: grid;
    padding: 5%;
    border-radius: var(--radius);
    background: radial-gradient(var(--green), var(--green-shade));
  }

  .words {
    display: grid;
    gap: 2px;
    color: var(--ink-soft);
    font-size: 0.8125rem;
    line-height: 1.2;
  }

  b {
    color: var(--charcoal);
    font: 600 min(1.15rem, 5.2vw) / 1.1 var(--font-display);
  }

  .go {
    display: grid;
    place-content: center;
    width: 2rem;
    height: 2rem;
    border-radius: 50%;
    background: linear-gradient(#fff6, #fff0) var(--gold);
    box-shadow: 0 2px var(--gold-shade);
  }

  @media (hover: hover) {
    li:has(button:hover) {
      translate: 0 -3px;
    }
  }

  @media (min-width: 50rem) {
    li {
      gap: var(--space-3);
      padding: clamp(0.45rem, 2vw - 0.6rem, 0.7rem);
    }

    button {
      grid-template-columns: minmax(0, 1fr) auto;
      align-content: start;
      align-items: start;
      row-gap: var(--space-3);
    }

    .logo {
      grid-column: 1 / -1;
      padding: 7% 19%;
    }

    .words {
      padding-left: var(--space-1);
      font-size: 0.9rem;
    }

    b {
      font-size: 1.45rem;
    }
  }
</style>
