<svg viewBox="0 0 96 72" aria-hidden="true">
  {#each ['G__D', 'LU_K'] as word, row (word)}
    {#each word as letter, column (column)}
      <g transform="translate({3 + column * 23} {6 + row * 32})">
        <rect class={{ hidden: letter === '_' }} width="21" height="28" rx="3" />
        {#if letter !== '_'}<text x="10.5" y="20">{letter}</text>{/if}
      </g>
    {/each}
  {/each}
</svg>

<style>
  rect {
    fill: var(--cream);
  }

  .hidden {
    fill: var(--gold);
    stroke: var(--gold-shade);
  }

  text {
    fill: var(--charcoal);
    font: 600 17px var(--font-display);
    text-anchor: middle;
  }
</style>
