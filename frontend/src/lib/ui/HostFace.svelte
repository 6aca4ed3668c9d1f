<svg viewBox="0 0 48 48" aria-hidden="true">
  <circle class="ground" cx="24" cy="24" r="23" />
  <path class="face" d="M13 20h22v8a11 11 0 0 1-22 0z" />
  <path d="M14.5 18.5v-2a9.5 9.5 0 0 1 19 0v2h4.5c.6 2-1 3-3 3H13c-2 0-3.6-1-3-3z" />
  <path class="band" d="M14.5 16.2h19v2.3h-19z" />
  <path
    d="M24 31c-3-2.6-4.5 2.2-8.5-.2.8 4 6 4.4 8.5 2.2 2.5 2.2 7.7 1.8 8.5-2.2-4 2.4-5.5-2.4-8.5.2z"
  />
  <path d="M24 42.5l-5.5-2.7v5.4zl5.5-2.7v5.4z" />
  <circle cx="28.7" cy="26" r="1.1" />
  <g class="lines">
    <circle cx="28.7" cy="26" r="3.2" />
    <path d="M17 25.6h4.5M32 26.5c4 2 5 7 2.5 11" />
  </g>
</svg>

<style>
  svg {
    flex: none;
    width: 2.75em;
    height: 2.75em;
    fill: var(--charcoal);
  }

  .ground {
    fill: var(--gold);
    stroke: var(--gold-shade);
    stroke-width: 1.5;
  }

  .face {
    fill: var(--cream);
  }

  .band {
    fill: var(--red);
  }

  .lines {
    fill: none;
    stroke: var(--charcoal);
    stroke-width: 1.1;
    stroke-linecap: round;
  }
</style>
