<script lang="ts" module>
  interface Ranked {
    me: boolean;
    place: number | null;
    won: number;
    played: number;
    points: number;
    seen_before?: number;
  }
</script>

<!-- @component A table of players, best first, with the reader's own row marked. -->
<script lang="ts" generics="Row extends Ranked">
  import type { Snippet } from 'svelte';
  import { number, t, tc } from '../i18n';

  interface Props {
    rows: Row[];
    /** The reader's own row, where it is further down than these. */
    below?: Row;
    name: Snippet<[Row]>;
    /** More columns, between the wins and the points. */
    head?: Snippet;
    cells?: Snippet<[Row]>;
    /** Without it there are no places, wins or points. */
    totals?: boolean;
  }
  const { rows, below, name, head, cells, totals = true }: Props = $props();
</script>

<table>
  <caption class="visually-hidden">{t('The standings, best first')}</caption>
  <thead>
    <tr>
      {#if totals}<th scope="col" class="place">
          {tc('column: position in a ranking', 'Place')}
        </th>{/if}
      <th scope="col">{tc('column heading', 'Player')}</th>
      {#if totals}<th scope="col" class="numeric won">
          {tc('heading over a number of games', 'Won')}
        </th>{/if}
      {@render head?.()}
      {#if totals}<th scope="col" class="numeric">{tc('heading: the score', 'Points')}</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each below ? [...rows, below] : rows as row, index (index)}
      {const { me, place, won, played, points } = $derived(row)}
      <tr class={{ me, apart: index === rows.length }}>
        {#if totals}
          <td class="place">
            <span class={{ medal: points && place && place <= 3, first: points && place === 1 }}>
              {played ? place : '–'}
            </span>
          </td>
        {/if}
        <th scope="row">
          {@render name(row)}
          {#if me}<span class="eyebrow">{tc('marks the reader’s own row', 'you')}</span>{/if}
          {#if row.seen_before}<small class="muted">
              {t('Answer already shown on their device')}
            </small>{/if}
        </th>
        {#if totals}
          <td class="numeric muted won">
            {tc('games won, of those played', '{won} of\u00a0{played}', { won, played })}
          </td>
        {/if}
        {@render cells?.(row)}
        {#if totals}<td class="numeric points">{number(points)}</td>{/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  tbody th {
    width: var(--name-width, 60%);
    font-weight: 650;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
  }

  .eyebrow,
  .points {
    white-space: nowrap;
  }

  .me {
    background: color-mix(in srgb, var(--gold) 20%, var(--card));
    box-shadow: inset 3px 0 var(--gold);
  }

  :global([dir='rtl']) .me {
    box-shadow: inset -3px 0 var(--gold);
  }

  .apart {
    border-top: 3px dotted var(--gold-shade);
  }

  .place {
    text-align: center;
  }

  .place span {
    display: inline-block;
    min-width: 1.9rem;
    font: 600 1rem/1.9rem var(--font-display);
  }

  .medal {
    border-radius: 50%;
    background: var(--cream-shade);
    box-shadow: inset 0 -2px #0003;
    color: var(--charcoal);
  }

  .first {
    background: var(--gold);
  }

  .points {
    color: var(--accent);
    font: 600 1.1rem var(--font-display);
  }
</style>
