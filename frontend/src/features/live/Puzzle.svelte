<!-- @component A round's opening board, or its secret once it is over, as large as its parent. -->
<script lang="ts">
  import type { Session } from '$lib/api/games';
  import type { LoadedGame } from '$games/interface';
  import type { Round } from './rounds';

  const { game, round }: { game: LoadedGame; round: Round } = $props();
  const board = $derived(round.board as Session['board']);
  const secret = $derived(round.secret as Session['secret']);
</script>

<div class={{ plain: !game.view.Puzzle }}>
  {#if game.view.Puzzle}
    <game.view.Puzzle {board} {secret} />
  {:else if secret === null}
    <game.Logo />
  {:else}
    <game.view.Guess guess={secret} />
  {/if}
</div>

<style>
  div {
    container-type: size;
    height: 100%;
  }

  .plain {
    display: flex;
    align-items: center;
    justify-content: center;
  }

  .plain > :global(svg) {
    height: 100%;
  }
</style>
