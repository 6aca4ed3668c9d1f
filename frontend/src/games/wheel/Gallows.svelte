<script lang="ts">
  const { misses, free }: { misses: number; free: boolean } = $props();

  const STROKES = [
    'M66 24a8.5 8.5 0 1 0 .01 0',
    'M66 41v22',
    'M66 46L54 57',
    'M66 46l12 11',
    'M66 63l-9 17',
    'M66 63l9 17',
  ];
</script>

<path class="frame" d="M8 94h44M24 94V7h46M24 25L42 7M24 82L14 94m10-12l10 12" />
<path class="rope" d="M66 7v17" />
{#if free}
  <g class="figure">
    <circle cx="94" cy="48" r="8.5" />
    <path d="M94 57v20m0-15l-11 7m11-7l10-4 4-10M90.5 50q3.5 4 7 0" />
    <path class="leg" d="M94 77l-8 17" />
    <path class="leg other" d="M94 77l8 17" />
  </g>
{:else}
  {#each STROKES as d, index (d)}
    <path class="outline" {d} />
    <path class={['stroke', { drawn: index < misses }]} pathLength="1" {d} />
  {/each}
{/if}

<style>
  .frame {
    stroke: var(--gold);
    stroke-width: 4;
  }

  .rope {
    stroke: var(--gold);
    stroke-width: 1.5;
  }

  .outline {
    stroke: var(--line);
    stroke-width: 1.5;
    stroke-dasharray: 1 3;
  }

  .stroke {
    visibility: hidden;
    stroke-dasharray: 1;
    stroke-dashoffset: 1;
    transition: stroke-dashoffset 600ms;
  }

  .drawn {
    visibility: visible;
    stroke-dashoffset: 0;
  }

  .figure {
    stroke-width: 2.5;
    animation: leave 1.8s linear;
  }

  .leg {
    --swing: -50deg;
    transform-origin: 94px 77px;
    animation: stride 300ms 6 alternate ease-in-out;
  }

  .other {
    --swing: 50deg;
  }

  @keyframes leave {
    from {
      translate: -28px -14px;
    }
    15% {
      translate: -28px 0;
    }
  }

  @keyframes stride {
    to {
      rotate: var(--swing);
    }
  }
</style>
