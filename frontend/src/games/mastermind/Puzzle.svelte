<script lang="ts">
  import Peg from './Peg.svelte';
  import type { Colour, MastermindSession } from './pegs';
  import { sayCode } from './words';

  const { board, secret }: { board: MastermindSession['board']; secret: Colour[] | null } =
    $props();
</script>

<div class="puzzle centre" style:--pegs={board.pegs}>
  <div class="tray" role="img" dir="ltr" aria-label={sayCode(secret ?? [undefined])}>
    {#each { length: board.pegs }, index}
      {#if secret}
        <span style:animation-delay="{index * 140}ms"><Peg colour={secret[index]!} /></span>
      {:else}<b>?</b>{/if}
    {/each}
  </div>
</div>

<style>
  .puzzle {
    --peg: min(62cqh, 100cqw / (var(--pegs) * 1.25 + 0.5));
    height: 100%;
    font-size: var(--peg);
  }

  .tray {
    display: flex;
    gap: 0.22em;
    padding: 0.2em 0.3em;
    border-radius: 0.25em;
  }

  b {
    width: var(--peg);
    border-radius: 50%;
    background: #0006;
    box-shadow: inset 0 0 0 0.04em var(--gold);
    color: var(--accent);
    font: 600 0.6em / var(--peg) var(--font-display);
    text-align: center;
  }

  span {
    animation: appear 300ms ease-out backwards;
  }

  @keyframes appear {
    from {
      scale: 0;
    }
  }
</style>
