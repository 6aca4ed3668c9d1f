<!-- @component A game's squares, drawn, since not every screen has emoji. -->
<script lang="ts">
  const { lines }: { lines: string[] } = $props();

  const KINDS: Record<string, string> = { '🟩': 'hit', '🟨': 'near', '🟥': 'miss', '❌': 'miss' };
</script>

<span class="squares" dir="ltr" role="img" aria-label={lines.join(' ')}>
  {#each lines as line, row (row)}
    <span>
      {#each [...line] as square, index (index)}<i class={KINDS[square]}></i>{/each}
    </span>
  {/each}
</span>

<style>
  .squares {
    display: grid;
    gap: 2px;
  }

  .squares span {
    display: flex;
    gap: 2px;
  }

  i {
    width: 0.7rem;
    height: 0.7rem;
    border-radius: 2px;
    background: var(--line);
  }

  .hit {
    background: var(--good);
  }

  .near {
    background: var(--gold);
  }

  /* Round, for those who cannot tell it from the green. */
  .miss {
    border-radius: 50%;
    background: var(--bad);
  }
</style>
