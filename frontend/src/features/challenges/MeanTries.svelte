<!-- @component A player's mean tries and its standard error, in figures and as a bar. -->
<script lang="ts">
  import { REACH, withDecimals, type Scale } from './triesPlot';

  interface Props {
    mean: number;
    error: number | null;
    scale?: Scale;
  }
  const { mean, error, scale }: Props = $props();

  const at = (tries: number, { low, high }: Scale) =>
    `${Math.min(100, Math.max(0, (100 * (tries - low)) / (high - low)))}%`;
</script>

<div>
  <span>
    <bdi dir="ltr">
      {withDecimals(mean, 2)}
      {#if error !== null}<span class="muted">± {withDecimals(error, 2)}</span>{/if}
    </bdi>
  </span>
  {#if scale && error !== null}
    <svg aria-hidden="true">
      <line class="axis" x1="0" x2="100%" y1="50%" y2="50%" />
      {#if mean - REACH * error < scale.high}
        <line
          class="bar"
          x1={at(mean - REACH * error, scale)}
          x2={at(mean + REACH * error, scale)}
          y1="50%"
          y2="50%"
        />
      {/if}
      {#if mean <= scale.high}
        <circle cx={at(mean, scale)} cy="50%" r="3" />
      {:else}
        <svg x="100%" y="50%"><path d="M-7 -4.5 1 0-7 4.5z" /></svg>
      {/if}
    </svg>
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: var(--mean-columns);
    align-items: center;
    font-variant-numeric: tabular-nums;
  }

  svg {
    overflow: visible;
    fill: var(--ink);
  }

  div > svg {
    width: 100%;
    height: 0.75rem;
  }

  .axis {
    stroke: var(--ink-soft);
    opacity: 0.3;
  }

  .bar {
    stroke: var(--gold-shade);
    stroke-width: 8;
  }
</style>
