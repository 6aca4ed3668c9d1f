<!-- @component A game as somebody who followed a link first meets it, and their way in. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { SupportedGame } from './interface';
  import { levelOf } from './levels';

  const { game, level, children }: { game: SupportedGame; level?: string; children: Snippet } =
    $props();
</script>

<div class="panel row middle">
  <span class="logo"><game.Logo /></span>
  <div class="stack">
    <div>
      <h2>{game.title}</h2>
      <p class="host soft">{levelOf(game, level).rules}</p>
    </div>
    {@render children()}
  </div>
</div>

<style>
  .panel {
    gap: var(--space-2) var(--space-6);
  }

  .logo {
    display: grid;
    width: clamp(6rem, 24vw, 14rem);
  }

  .stack {
    flex: 1 1 20rem;
    min-width: 0;
    max-width: 28rem;
  }

  p {
    margin-top: var(--space-1);
    font-size: 1rem;
    text-wrap: balance;
  }

  @media (max-width: 37rem) {
    .stack > :global(:not(form)) {
      text-align: center;
    }
  }
</style>
