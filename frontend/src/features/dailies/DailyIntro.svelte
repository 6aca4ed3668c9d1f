<!-- @component What a daily is, and the way into it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Challenge } from '$lib/api/challenges';
  import { hasCode } from '$lib/api/errors';
  import { startChallenge, type Session } from '$lib/api/games';
  import { t, tc } from '$lib/i18n';
  import { language, nameOf } from '$lib/i18n/language';
  import { links } from '$lib/links';
  import { calendarDay } from '$lib/ui/dates';
  import Form from '$lib/ui/Form.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { watchForNextDaily } from '$games/dailies';
  import GameIntro from '$games/GameIntro.svelte';
  import type { SupportedGame } from '$games/interface';

  interface Props {
    game: SupportedGame;
    day: string;
    past: boolean;
    daily: Challenge;
    todays: Challenge;
    /** The user has begun today's in another language. */
    isSecond: boolean;
    /** The user's game of it. */
    session?: Session;
    onnewday: () => void;
  }
  const { game, day, past, daily, todays, isSecond, session, onnewday }: Props = $props();

  const STATUS_LINES = {
    playing: t('Your game is just as you left it.'),
    won: t('You solved this one.'),
    lost: t('This one got the better of you.'),
    forfeited: t('You gave this one up.'),
  };

  // If midnight has only just passed, the player is told before they play one that will not count.
  const start = () =>
    startChallenge(daily.id, past).catch((error) => {
      if (!hasCode(error, 'challenge_closed')) throw error;
      onnewday();
    });

  onMount(() => watchForNextDaily(todays, onnewday));
</script>

<Page
  title={past
    ? t('The puzzle of {date}', { date: calendarDay(day).replace(' ', '\u00a0') })
    : t('Today’s puzzle')}
  subtitle={past ? undefined : t('{date}. The same for everybody.', { date: calendarDay(day) })}
>
  <GameIntro {game} level={daily.level}>
    {#if session}
      <p><b>{STATUS_LINES[session.status]}</b></p>
      <a class="button primary" href={links.game(session.id)}>
        {session.status === 'playing' ? t('Resume your game') : t('See your game')}
      </a>
    {:else}
      {#if past}<p>
          {t('Its day has passed, so it will not count for your streak or your figures.')}
        </p>{/if}
      {#if game.languages.length && daily.language !== language}
        <p>
          {t('The phrase is in this language: {language}.', {
            language: nameOf(daily.language, language),
          })}
        </p>
      {/if}
      {#if isSecond}
        <p>
          {t(
            'You have begun today’s phrase in another language. Only that one counts for your streak.',
          )}
        </p>
      {/if}
      <Form
        action={past
          ? tc('button: play a missed daily puzzle', 'Catch up')
          : tc('button: start playing', 'Play')}
        onsubmit={start}
      />
    {/if}
    {#if past}<a class="button" href={links.daily(game.game)}>{t('Go to today’s puzzle')}</a>{/if}
  </GameIntro>
  <p class="row middle">
    <a class="button quiet" href={links.home()}>
      <Icon name="back" />{tc('link to all of today’s puzzles', 'All of today’s')}
    </a>
    <a class="button quiet" href={links.calendar(game.game)}>
      <Icon name="calendar" />{t('Calendar')}
    </a>
  </p>
</Page>
