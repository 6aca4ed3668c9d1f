<!-- @component The player's skill after each of their latest games, in a band of its standard error. -->
<script lang="ts">
  import { api } from '$lib/api/client';
  import { t } from '$lib/i18n';
  import { shortDayOf } from '$lib/ui/dates';
  import { toTenths } from './skill';

  const { game, level }: { game: string; level: string } = $props();

  async function load() {
    const query = { level, limit: 200 };
    const { items } = await api.get('/users/me/skill/{game}', { path: { game }, query });
    const points = items.reverse();
    if (points.length < 2) return;
    const edge = (side: number) => points.map((each) => each.skill + side * each.skill_error);
    const low = Math.max(0, Math.floor(Math.min(...edge(-1)) - 1));
    const high = Math.ceil(Math.max(...edge(1)) + 1);
    const line = (side: number) =>
      edge(side).map((skill, index) => `${index / (points.length - 1)},${high - skill}`);
    const band = [...line(1), ...line(-1).reverse()].join(' ');
    return { first: points[0]!, last: points.at(-1)!, low, high, band, mean: line(0).join(' ') };
  }
</script>

{#await load().catch(() => {}) then chart}
  {#if chart}
    {const { first, last, low, high, band, mean } = $derived(chart)}
    <figure dir="ltr" class="muted">
      <p class="scale" aria-hidden="true"><span>{high}</span><span>{low}</span></p>
      <svg
        viewBox="0 0 1 {high - low}"
        preserveAspectRatio="none"
        role="img"
        aria-label={t('Your skill went from {first} to {last}', {
          first: toTenths(first.skill),
          last: toTenths(last.skill),
        })}
      >
        <polygon points={band} /><polyline points={mean} />
      </svg>
      <figcaption class="inline between">
        <span dir="auto">{shortDayOf(first.at)}</span>{t('Game by game')}<span dir="auto">
          {shortDayOf(last.at)}
        </span>
      </figcaption>
    </figure>
  {/if}
{/await}

<style>
  figure {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-1);
    font-size: 0.75rem;
  }

  .scale {
    display: grid;
    align-content: space-between;
    line-height: 1;
    text-align: end;
  }

  svg {
    width: 100%;
    height: 5rem;
    border-bottom: 1px solid var(--line);
    border-left: 1px solid var(--line);
  }

  polygon {
    fill: var(--gold);
    opacity: 0.35;
  }

  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }

  figcaption {
    grid-column: 2;
  }
</style>
