<script lang="ts">
  import Clue from './Clue.svelte';
  import type { WheelSession } from './phrase';
  import Tiles from './Tiles.svelte';

  const { board, secret }: { board: WheelSession['board']; secret: string | null } = $props();
</script>

<div class="puzzle">
  {#if board.category || board.clue}
    <p class="centred" dir="auto">
      {#if board.category}<b>{board.category}</b>{/if}
      {#if board.clue}<span class={{ answered: secret }}><Clue clue={board.clue} /></span>{/if}
    </p>
  {/if}
  <div class="tiles"><Tiles template={secret ?? board.template} shape={board} /></div>
</div>

<style>
  .puzzle {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  p {
    font: italic 400 clamp(0.9rem, min(13cqh, 5cqw), 2rem) / 1.2 var(--font-display);
  }

  b {
    margin-inline: 0.4em;
    color: var(--accent);
    font-style: normal;
    font-weight: 600;
  }

  span {
    font-size: 0.85em;
  }

  /* A phone needs the room for the answer. */
  @container (max-width: 30rem) {
    .answered {
      display: none;
    }
  }

  .tiles {
    flex: 1;
    min-height: 0;
  }
</style>
