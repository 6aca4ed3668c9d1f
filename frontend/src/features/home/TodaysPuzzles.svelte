<script lang="ts">
  import { plural, t, tc } from '$lib/i18n';
  import { links } from '$lib/links';
  import { focusOnArrival } from '$lib/router.svelte';
  import { datePart, hoursAndMinutes } from '$lib/ui/dates';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import HostFace from '$lib/ui/HostFace.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { Task } from '$lib/ui/task.svelte';
  import { openDaily } from '$games/dailies';
  import type { SupportedGame } from '$games/interface';
  import DailyCard from './DailyCard.svelte';
  import type { Today } from './today.svelte';

  const { games, today }: { games: SupportedGame[]; today: Today } = $props();
  const { date, minutesLeft, records } = $derived(today);
  const starting = new Task();

  const recordOf = ({ game }: SupportedGame) => records.find((record) => record.game === game);

  const greeting = $derived.by(() => {
    const statuses = games.map((game) => recordOf(game)?.today?.status ?? 'playing');
    const left = statuses.filter((status) => status === 'playing').length;
    if (statuses.every((status) => status === 'won')) return t('A clean sweep. I am appalled.');
    if (!left) return t('That is all. Until tomorrow.');
    if (left < games.length) return plural('{count} secret to go.', '{count} secrets to go.', left);
    const hour = new Date().getHours();
    if (hour < 4 || hour >= 18) return t('Good evening. Care to guess?');
    return hour < 12 ? t('Good morning. Care to guess?') : t('Good afternoon. Care to guess?');
  });

  function open(game: SupportedGame) {
    // The board can be on its way while the server starts the game. Its page reports a failure.
    game.load().catch(() => {});
    starting.run(() => openDaily(game.game, { language: recordOf(game)?.today?.language }));
  }
</script>

<section class="panel" aria-labelledby="dailies">
  <div class="welcome inline">
    <HostFace />
    <div>
      <h1 id="dailies" tabindex="-1" {@attach focusOnArrival}>{t('Today’s puzzles')}</h1>
      <p class="host">{greeting}</p>
    </div>
    {#if date}
      <time class="piece" datetime={date}>
        <b>{+date.slice(8)}</b>
        <span>{datePart(date, { month: 'short' })}</span>
      </time>
    {/if}
  </div>
  <ErrorMessage error={starting.error ?? today.loading.error} />
  <ul class="plain">
    {#each games as game (game.game)}
      <li>
        <DailyCard {game} record={recordOf(game)} waiting={!date} onclick={() => open(game)} />
      </li>
    {/each}
  </ul>
  <div class="foot inline">
    <p class="muted">
      {#if minutesLeft > 0}{tc('time until the next daily puzzles', 'New ones in {time}', {
          time: hoursAndMinutes(minutesLeft),
        })}{/if}
    </p>
    <a class="inline" href={links.rules()}>{t('The rules')}</a>
    <a class="inline" href={links.calendar()}><Icon name="calendar" />{t('Calendar')}</a>
  </div>
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-2);
    margin-inline: calc(-1 * var(--space-2));
    padding: 0.625rem 0.625rem 0;
  }

  .welcome {
    gap: 0.55em;
    font-size: clamp(0.9rem, 4.4vw, 1.1rem);
  }

  h1 {
    font-size: 1.55em;
  }

  .host {
    color: var(--accent);
    font-size: 0.87em;
  }

  /* A leaf of a tear-off calendar. */
  time {
    display: flex;
    flex: none;
    flex-direction: column-reverse;
    width: 2.7em;
    margin-inline-start: auto;
    overflow: hidden;
    border-radius: 0.4em;
    rotate: 3deg;
  }

  time b {
    font-size: 1.5em;
    font-weight: inherit;
    line-height: 1.25;
  }

  time span {
    background: var(--red);
    color: var(--cream);
    font: 700 0.66em/1.5 var(--font-text);
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }

  ul {
    display: grid;
    flex: 1;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-rows: 1fr;
    gap: var(--space-2);
  }

  li {
    display: grid;
  }

  .foot,
  a {
    gap: 0.3em;
    font-size: min(0.875rem, 3.6vw);
    line-height: 1.15;
  }

  .foot {
    margin-top: calc(-1 * var(--space-2));
    gap: 0.9em;
    padding-inline: var(--space-1);
  }

  .muted {
    margin-inline-end: auto;
    font-size: inherit;
  }

  a {
    min-height: 2.25rem;
    font-weight: 650;
    text-decoration: none;
  }

  a:hover {
    text-decoration: underline;
  }

  @media (min-width: 50rem) {
    section {
      gap: var(--space-4);
      margin-inline: 0;
      padding: var(--space-4) var(--space-5) var(--space-1);
    }

    .welcome {
      font-size: 1.45rem;
    }

    ul {
      grid-auto-flow: column;
      gap: var(--space-4);
    }

    .foot {
      margin-top: calc(-1 * var(--space-3));
    }
  }
</style>
