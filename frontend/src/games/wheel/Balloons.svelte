<script lang="ts">
  const { misses, free }: { misses: number; free: boolean } = $props();

  const BALLOONS = [
    { x: 32, y: 30, fill: '#e8695c' },
    { x: 92, y: 30, fill: '#6fb5f0' },
    { x: 48, y: 16, fill: '#f2cf3a' },
    { x: 80, y: 14, fill: '#e48bd5' },
    { x: 54, y: 36, fill: '#8fdc9b' },
    { x: 71, y: 30, fill: '#f5a04c' },
  ];
</script>

<path class="ground" d="M22 96h80" />
<g class={['figure', { free }]}>
  {#each BALLOONS as { x, y, fill }, index (index)}
    <g class={['balloon', { gone: !free && index < misses }]}>
      <path d="M{x} {y + 10}Q{x} {y + 24} 66 66" />
      <ellipse cx={x} cy={y} rx="9" ry="11" {fill} />
    </g>
  {/each}
  <circle cx="50" cy="64" r="6" />
  <path d="M50 70v14l-6 11m6-11l6 11m-6-21l-9 6m9-6l9-1 7-7" />
</g>

<style>
  .ground {
    stroke: var(--gold);
  }

  .figure {
    stroke-width: 2.5;
    transition: translate 1.5s;
  }

  .free {
    translate: 0 -10px;
  }

  .balloon {
    stroke-width: 0.6;
    transition:
      translate 1.2s ease-in,
      opacity 1.2s ease-in;
  }

  .gone {
    opacity: 0;
    translate: 8px -40px;
  }
</style>
