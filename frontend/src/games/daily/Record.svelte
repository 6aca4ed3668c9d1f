<!-- @component A player's streak and totals in one game's dailies. -->
<script lang="ts">
  import type { Schemas } from '$lib/api/client';
  import { number, t, tc } from '$lib/i18n';

  const { record }: { record: Schemas['DailyRecord'] } = $props();
</script>

<dl>
  <div class={['streak', { lit: record.current_streak > 0 }]}>
    <dt>{t('Day streak')}</dt>
    <dd>
      <svg viewBox="0 0 16 22" aria-hidden="true">
        <path d="M8 0c1 5 8 8 8 14a8 8 0 0 1-16 0c0-3 1.5-5 3-6.5.3 1.5 1 2.5 2 3C5 6 5.5 3 8 0z" />
        <path class="core" d="M8 11c1 2 3.5 3.5 3.5 6a3.5 3.5 0 0 1-7 0c0-2.5 2.5-3.5 3.5-6z" />
      </svg>{number(record.current_streak)}
    </dd>
  </div>
  <div>
    <dt>{tc('the longest streak', 'Best')}</dt>
    <dd>{number(record.best_streak)}</dd>
  </div>
  <div>
    <dt>{tc('number of games', 'Played')}</dt>
    <dd>{number(record.played)}</dd>
  </div>
  <div>
    <dt>{tc('number of games', 'Won')}</dt>
    <dd>{number(record.won)}</dd>
  </div>
</dl>

<style>
  dl {
    display: flex;
    align-items: end;
    justify-content: space-evenly;
  }

  div {
    display: flex;
    flex-direction: column-reverse;
  }

  dt {
    line-height: 1.3;
  }

  dd {
    font: 600 1.4rem/1.15 var(--font-display);
  }

  .streak dt {
    color: var(--ink);
    font-weight: 700;
  }

  .streak dd {
    font-size: 2.25rem;
    line-height: 0.95;
  }

  svg {
    height: 0.76em;
    margin-inline-end: 0.12em;
    fill: var(--ink-soft);
    opacity: 0.4;
  }

  .lit svg {
    fill: #d9622b;
    opacity: 1;
    transform-origin: bottom;
    animation: kindle 600ms 300ms cubic-bezier(0.2, 0.9, 0.3, 1.6) backwards;
  }

  .core {
    fill: var(--gold);
  }

  @keyframes kindle {
    from {
      scale: 0;
    }
  }
</style>
