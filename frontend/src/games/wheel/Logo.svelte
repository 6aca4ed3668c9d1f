<script lang="ts">
  import { tc } from '$lib/i18n';
  import { directionOf, language } from '$lib/i18n/language';

  const words = tc(
    'the game’s logo: a friendly wish in two words of up to four tiles, where _ is a hidden one',
    'G__D LU_K',
  ).split(' ');
  const step = directionOf(language) === 'rtl' ? -23 : 23;
</script>

<svg viewBox="0 0 96 72" aria-hidden="true">
  {#each words as word, row (row)}
    {#each word as letter, column (column)}
      <g transform="translate({37.5 + (column - (word.length - 1) / 2) * step} {6 + row * 32})">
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
