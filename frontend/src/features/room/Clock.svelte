<!-- @component A round's time, by the server's clock: what is left, or with no limit what has passed. -->
<script lang="ts">
  import { t, tc } from '$lib/i18n';
  import Meter from '$lib/ui/Meter.svelte';
  import { minutesAndSeconds, secondsLeft, tickingNow } from './time.svelte';

  interface Props {
    round: { opened_at: string; ends_at: string | null };
    dial?: boolean;
  }
  const { round, dial = false }: Props = $props();

  const now = $derived(tickingNow());
  const opened = $derived(Date.parse(round.opened_at));
  const left = $derived(secondsLeft(round, now));
  const share = $derived(
    round.ends_at ? Math.max(0, 1 - (now - opened) / (Date.parse(round.ends_at) - opened)) : 1,
  );
</script>

<div
  class={[dial ? 'dial' : 'strip', { hurry: left !== undefined && left <= 10 }]}
  style:--share={Math.min(1, share)}
>
  {#if dial}
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <circle class="face" cx="50" cy="50" r="49" />
      <circle class="marks" cx="50" cy="50" r="36" pathLength="60" />
      {#if round.ends_at}<circle class="ring" cx="50" cy="50" r="43.5" pathLength="1" />{/if}
    </svg>
  {:else if round.ends_at}
    <Meter share={Math.min(1, share)} />
  {/if}
  {#if !round.ends_at}<small class="soft">
      {tc('short, on a clock: no time limit', 'no limit')}
    </small>{/if}
  <b dir="ltr" role="timer" aria-label={left === undefined ? t('Time so far') : t('Time left')}>
    {minutesAndSeconds(left ?? Math.max(0, now - opened) / 1000)}
  </b>
</div>

<style>
  .hurry {
    --meter: #f0624f;
  }

  b {
    font: 750 1.3em/1 var(--font-text);
    font-variant-numeric: tabular-nums;
  }

  .hurry b {
    color: var(--bad);
  }

  .strip {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
  }

  .dial {
    container-type: inline-size;
    display: grid;
    place-items: center;
    aspect-ratio: 1;
  }

  .dial > * {
    z-index: 0;
    grid-area: 1 / 1;
  }

  .dial b {
    font-size: 25cqw;
  }

  .dial small {
    max-width: 60cqw;
    margin-top: 38cqw;
    font-size: 11cqw;
    line-height: 1;
  }

  .dial.hurry b {
    animation: pulse 1s ease-out infinite;
  }

  svg {
    fill: none;
    rotate: -90deg;
  }

  .face {
    fill: #04140ecc;
    stroke: var(--gold-shade);
  }

  .marks {
    stroke: var(--gold-shade);
    stroke-width: 3;
    stroke-dasharray: 0.3 4.7;
  }

  .ring {
    stroke: var(--meter, var(--gold));
    stroke-width: 7;
    stroke-dasharray: var(--share) 1;
  }

  @keyframes pulse {
    from {
      scale: 1.15;
    }
  }
</style>
