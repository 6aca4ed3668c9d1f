<!-- @component A game's logo on its colour. -->
<script lang="ts">
  import type { SupportedGame } from './interface';

  const { game }: { game: SupportedGame } = $props();
</script>

<span style:--ground={game.colour}><game.Logo /></span>

<style>
  span {
    display: grid;
    flex: none;
    width: 3.5rem;
    padding: var(--space-1);
    border-radius: var(--radius);
    background: var(--ground, var(--green));
  }
</style>
