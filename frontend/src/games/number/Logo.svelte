<svg viewBox="0 0 96 72" aria-hidden="true">
  <g transform="rotate(-12 24 40)">
    <rect class="card" x="5" y="14" width="30" height="36" rx="4" />
    <text x="20" y="38">25</text>
  </g>
  <g transform="rotate(12 72 40)">
    <rect class="card" x="61" y="14" width="30" height="36" rx="4" />
    <text x="76" y="38">75</text>
  </g>
  <rect class="secret" x="32" y="5" width="32" height="42" rx="4" />
  <text class="mark" x="48" y="37">?</text>
  <path class="line" d="M8 63h80M8 59v8m20-6v4m40-4v4m20-6v8" />
  <rect class="secret" x="33" y="59" width="30" height="8" rx="3" />
</svg>

<style>
  .card {
    fill: var(--cream);
  }

  .secret {
    fill: var(--gold);
    stroke: var(--gold-shade);
  }

  .line {
    stroke: var(--cream);
    stroke-width: 1.5;
    stroke-linecap: round;
  }

  text {
    fill: var(--charcoal);
    font: 600 16px var(--font-display);
    text-anchor: middle;
  }

  .mark {
    font-size: 31px;
  }
</style>
