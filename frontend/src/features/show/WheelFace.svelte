<!-- @component The part of the wheel that turns, with its first wedge at the top. -->
<script lang="ts">
  import { tc } from '$lib/i18n';
  import type { Show } from './show.svelte';

  const { wedges }: { wedges: Show['wheel'] } = $props();

  const PAINTS = ['#b5332b', '#1d7f8c', '#e08a2b', '#6f3d9c', '#3f8a34', '#c8487c', '#2f5fc0'];
  const JACKPOT = 1000;
  const step = $derived(360 / wedges.length);
  const half = $derived(Math.PI / wedges.length);
  const [x, y] = $derived([100 * Math.sin(half), -100 * Math.cos(half)]);
</script>

<svg viewBox="-110 -110 220 220" aria-hidden="true">
  {#each wedges as { kind, value = 0 }, index (index)}
    <g class={[kind, { jackpot: value >= JACKPOT }]} transform="rotate({index * step})">
      <path d="M0 0L{-x} {y}A100 100 0 0 1 {x} {y}z" fill={PAINTS[index % PAINTS.length]} />
      {#if value}
        {#each `${value}` as digit, place (place)}
          <text y={-79 + place * (15.5 - place * 0.9)} font-size={20 - place * 2.4}>{digit}</text>
        {/each}
      {:else}
        <text
          transform="rotate(90)"
          x="-65"
          y="3.6"
          textLength="56"
          lengthAdjust="spacingAndGlyphs"
        >
          {kind === 'bankrupt'
            ? tc('on a wedge of the wheel, up to 12 letters', 'BANKRUPT')
            : tc('on a wedge of the wheel, up to 12 letters', 'LOSE A TURN')}
        </text>
      {/if}
    </g>
  {/each}
  {#each wedges, index}
    <circle transform="rotate({(index + 0.5) * step})" cy="-98" r="2.1" />
  {/each}
</svg>

<style>
  svg {
    display: block;
    forced-color-adjust: none;
  }

  path {
    stroke: #2a1a0e;
    stroke-width: 0.6;
  }

  text {
    fill: #fffaee;
    font-family: var(--font-text);
    font-weight: 800;
    text-anchor: middle;
  }

  .money:not(.jackpot) text {
    stroke: #0006;
    stroke-width: 1.4;
    paint-order: stroke;
  }

  g:not(.money) text {
    font-size: 10.5px;
  }

  .bankrupt path {
    fill: #12100e;
  }

  .lose_turn path {
    fill: var(--cream);
  }

  .jackpot path {
    fill: #f5cf62;
  }

  :is(.lose_turn, .jackpot) text {
    fill: var(--charcoal);
  }

  circle {
    fill: #fbe7a9;
    stroke: #4b3410;
    stroke-width: 0.7;
  }
</style>
