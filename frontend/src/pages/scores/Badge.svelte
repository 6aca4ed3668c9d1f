<!-- @component A game's logo on a green background. -->
<script lang="ts">
  import type { SupportedGame } from '../../games/interface';

  const { game }: { game: SupportedGame } = $props();
</script>

<span><game.Logo /></span>

<style>
  span {
    display: grid;
    flex: none;
    width: 3.5rem;
    padding: var(--space-1);
    border-radius: var(--radius);
    background: var(--green);
  }
</style>
