<!-- @component A secret or a guess from the report, in its game's own pieces. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { GameView, LoadedGame } from '$games/interface';

  const { game, value }: { game: LoadedGame; value: unknown } = $props();
</script>

<span><game.view.Guess guess={value as ComponentProps<GameView['Guess']>['guess']} /></span>

<style>
  span {
    --peg: 1.6rem;
  }
</style>
