<!-- @component The line from 1 to 100, lit where the secret can still be. -->
<script lang="ts">
  const { low, high, guesses }: { low: number; high: number; guesses: number[] } = $props();

  // Each number owns one hundredth of the line.
  const middleOf = (number: number) => `${number - 0.5}%`;
</script>

<div class="line" dir="ltr" translate="no" aria-hidden="true">
  <div class="track">
    <div class="possible" style:left="{low - 1}%" style:right="{100 - high}%"></div>
    {#each guesses as guess, index (index)}
      <i style:left={middleOf(guess)}></i>
    {/each}
  </div>
  {#each [1, 25, 50, 75, 100] as number (number)}
    <span style:left={middleOf(number)}>{number}</span>
  {/each}
</div>

<style>
  .line {
    position: relative;
    margin-inline: 0.75em;
    padding-block: 0.6em 1.3em;
  }

  .track {
    position: relative;
    height: 1.4em;
    border-radius: 3px;
    background: #04140ecc;
    box-shadow: 0 0 0 1px var(--line);
  }

  .track::after {
    content: '';
    position: absolute;
    inset: 0;
    background:
      linear-gradient(to left, var(--gold-shade) 1px, #0000 0) 0 100% / 10% 55% repeat-x,
      linear-gradient(to left, var(--gold-shade) 1px, #0000 0) 0 100% / 2% 25% repeat-x;
  }

  .possible {
    position: absolute;
    inset-block: -2px;
    border-radius: 3px;
    background: linear-gradient(#fff7, #fff0 60%) var(--gold);
    box-shadow: 0 0 1em #dcb45a77;
    transition: inset 600ms cubic-bezier(0.2, 0.8, 0.2, 1);
  }

  i {
    position: absolute;
    bottom: calc(100% + 3px);
    width: 0.7em;
    height: 0.55em;
    background: var(--cream);
    clip-path: polygon(0 0, 100% 0, 50% 100%);
    translate: -50%;
    animation: land 300ms ease-out;
  }

  span {
    position: absolute;
    bottom: 0;
    color: var(--ink-soft);
    font-size: 0.8em;
    line-height: 1.2;
    translate: -50%;
  }

  @keyframes land {
    from {
      opacity: 0;
      translate: -50% -1em;
    }
  }
</style>
