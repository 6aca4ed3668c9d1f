<script lang="ts">
  import type { Schemas } from '$lib/api/client';
  import { t } from '$lib/i18n';
  import { links } from '$lib/links';
  import { datePart } from '$lib/ui/dates';
  import DayTile, { type DayState } from './DayTile.svelte';
  import { daysOf, weekdayOf } from '$lib/calendar';

  interface Props {
    calendar: Schemas['DailyCalendar'];
    game: string;
    onplay: (date: string) => void;
  }
  const { calendar, game, onplay }: Props = $props();
  const { month, first_day, today, items } = $derived(calendar);

  /** A week that began on a Monday. */
  const WEEK = daysOf('2024-01').slice(0, 7);

  function describe(day: string, state: DayState, late?: boolean) {
    const date = datePart(day, { day: 'numeric', month: 'long' });
    return {
      won: late ? t('{date}: won, caught up', { date }) : t('{date}: won', { date }),
      lost: late ? t('{date}: lost, caught up', { date }) : t('{date}: lost', { date }),
      playing: late
        ? t('{date}: under way, caught up', { date })
        : t('{date}: under way', { date }),
      missed: t('{date}: missed. Catch up', { date }),
      new: t('{date}: today. Play', { date }),
    }[state];
  }

  function stateOf(date: string, played?: Schemas['DailyGame']): DayState {
    if (!played) return date === today ? 'new' : 'missed';
    return played.status === 'forfeited' ? 'lost' : played.status;
  }
</script>

<div class="weekdays muted" aria-hidden="true">
  {#each WEEK as day (day)}<span>{datePart(day, { weekday: 'narrow' })}</span>{/each}
</div>
<ol class="plain">
  {#each daysOf(month) as date, index (date)}
    {const played = $derived(items.find((item) => item.game === game && item.date === date))}
    {const state = $derived(stateOf(date, played))}
    {const name = $derived(describe(date, state, played?.late))}
    <li style:grid-column={weekdayOf(date)} aria-current={date === today ? 'date' : undefined}>
      {#if played}
        <a href={links.game(played.session)} aria-label={name}>
          <DayTile {state} late={played.late} day={index + 1} />
        </a>
      {:else if first_day <= date && date <= today}
        <button aria-label={name} onclick={() => onplay(date)}>
          <DayTile {state} day={index + 1} />
        </button>
      {:else}
        <span class="muted">{index + 1}</span>
      {/if}
    </li>
  {/each}
</ol>

<style>
  .weekdays,
  ol {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: clamp(3px, 1.3vw, 8px);
    text-align: center;
  }

  li {
    display: grid;
    aspect-ratio: 1;
  }

  li > * {
    display: grid;
    align-items: stretch;
    border-radius: 0.5rem;
    text-decoration: none;
  }

  li > span {
    align-self: center;
  }

  [aria-current] {
    border-radius: 0.5rem;
    outline: 2px solid var(--ink);
    outline-offset: 1px;
  }
</style>
