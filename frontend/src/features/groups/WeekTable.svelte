<script lang="ts">
  import { number, t, tc } from '$lib/i18n';
  import { datePart } from '$lib/ui/dates';
  import type { WeekRow } from './week';

  const { rows, today, me }: { rows: WeekRow[]; today: string; me: string | null } = $props();
</script>

<table>
  <caption class="visually-hidden">{t('Points by day, most first')}</caption>
  <thead>
    <tr>
      <th scope="col" class="name">{t('Player')}</th>
      {#each rows[0]?.days ?? [] as { date } (date)}
        <th scope="col" class={{ today: date === today }}>
          <span aria-hidden="true">{datePart(date, { weekday: 'narrow' })}</span>
          <span class="visually-hidden">{datePart(date, { weekday: 'long' })}</span>
        </th>
      {/each}
      <th scope="col" class="total">{tc('narrow column: the week’s total', 'Week')}</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as { member, name, place, points, days } (member)}
      <tr class={{ me: member === me }}>
        <th scope="row" class="name">
          {#if points}<span class="muted">{place}.</span>{/if}
          <bdi>{name}</bdi>
        </th>
        {#each days as day (day.date)}
          <td class={{ today: day.date === today }}>{day.games.length ? day.points : ''}</td>
        {/each}
        <td class="total">{number(points)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    table-layout: fixed;
  }

  th,
  td {
    padding-inline: 0;
    font-size: clamp(0.6875rem, 3.1vw, 1rem);
    text-align: center;
  }

  .name {
    width: 27%;
    padding-inline-start: 0.4rem;
    font-size: clamp(0.75rem, 3.3vw, 1rem);
    line-height: 1.2;
    text-align: start;
    overflow-wrap: anywhere;
  }

  .total {
    width: 14%;
    overflow-wrap: anywhere;
    text-align: end;
  }

  td.total {
    color: var(--accent);
    font: 600 clamp(0.8125rem, 3.6vw, 1.1rem) var(--font-display);
  }

  .today {
    background: color-mix(in srgb, var(--line) 40%, var(--card));
  }

  .me .name {
    box-shadow: inset 3px 0 var(--gold);
    font-weight: 750;
  }

  :global([dir='rtl']) .me .name {
    box-shadow: inset -3px 0 var(--gold);
  }
</style>
