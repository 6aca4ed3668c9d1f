<script lang="ts">
  import { t } from '$lib/i18n';

  const { name, value, meaning }: { name: string; value: number; meaning: string } = $props();

  const ARC = 'M21.7 78.3a40 40 0 1 1 56.6 0';
</script>

<div>
  <svg
    viewBox="0 0 100 88"
    role="img"
    aria-label={t('{name}: {mark} out of 100', { name, mark: Math.round(value) })}
  >
    <path d={ARC} />
    <path class="value" d={ARC} pathLength="100" stroke-dasharray="{value} 200" />
    <text class="figure" x="50" y="58">{Math.round(value)}</text>
    <!-- A long name is made smaller, to fit between the ends of the arc. -->
    <text x="50" y="82" style:font-size="{Math.min(13, 70 / name.length)}px">{name}</text>
  </svg>
  <span class="muted">{meaning}</span>
</div>

<style>
  div {
    display: grid;
    justify-items: center;
    width: 9rem;
    text-align: center;
  }

  svg {
    width: 7.5rem;
  }

  path {
    fill: none;
    stroke: var(--line);
    stroke-width: 7;
    stroke-linecap: round;
  }

  .value {
    stroke: var(--gold);
    animation: sweep 900ms ease-out;
  }

  text {
    fill: var(--ink);
    font: 600 13px var(--font-display);
    text-anchor: middle;
  }

  .figure {
    font-size: 30px;
  }

  span {
    font-size: 0.75rem;
  }

  @keyframes sweep {
    from {
      stroke-dasharray: 0 200;
    }
  }
</style>
