<!-- @component How a game stands, told by its shape as well as by its colour. -->
<script lang="ts">
  import type { MarkKind } from './marks';

  const { kind, late = false }: { kind: MarkKind; late?: boolean } = $props();

  const PATHS = {
    won: 'M7 12.5l3.5 3.5L17 8.5',
    helped: 'M7.5 10l3 3L16.5 6.5M6 18q1.5-2.5 3 0t3 0 3 0 3 0',
    retried: 'M17 12a5 5 0 1 1-1.7-3.7M17 6.5v3h-3',
    void: 'M7 12h10',
    lost: 'M8 8l8 8m0-8l-8 8',
    forfeited: 'M8.5 18V7h8l-2 3 2 3h-8',
    out_of_time: 'M8 7h8l-8 10h8z',
    playing: 'M7 12h.1m4.9 0h.1m4.9 0h.1',
    stuck: 'M12 6.5V13m0 4v.1',
    none: 'M12 12h.1',
  };
</script>

<svg class={kind} viewBox="0 0 24 24" aria-hidden="true">
  <path d={PATHS[kind]} />
  {#if late}
    <circle cx="20" cy="4" r="5.5" />
    <path class="hands" d="M20 1v3.2h2.6" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--mark, 1.4rem);
    aspect-ratio: 1;
    overflow: visible;
    border-radius: 22%;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .won {
    background: color-mix(in srgb, var(--good) 17%, transparent);
    color: var(--good);
  }

  .helped {
    background: color-mix(in srgb, var(--gold) 35%, transparent);
    color: var(--accent);
    stroke-width: 1.9;
  }

  .retried,
  .void {
    color: var(--ink-soft);
  }

  .lost,
  .out_of_time,
  .forfeited {
    background: var(--bad);
    color: var(--on-ink);
  }

  .forfeited {
    stroke-width: 1.7;
  }

  .playing {
    outline: 1.5px dashed var(--ink-soft);
    outline-offset: -1.5px;
    color: var(--ink);
  }

  .stuck {
    border-radius: 50%;
    background: var(--gold);
    color: var(--charcoal);
  }

  .none {
    color: color-mix(in srgb, var(--ink) 40%, transparent);
  }

  circle {
    fill: var(--ink);
    stroke: var(--card);
    stroke-width: 1;
  }

  .hands {
    stroke: var(--on-ink);
    stroke-width: 1.3;
  }
</style>
