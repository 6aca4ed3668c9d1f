<!-- @component The lasting link to a daily: that of a `date`, or today's. Only its button starts a game. -->
<script lang="ts">
  import { api } from '$lib/api/client';
  import { ifFound } from '$lib/api/errors';
  import { t, tc } from '$lib/i18n';
  import { loadUser } from '$lib/identity/user';
  import { links } from '$lib/links';
  import { address } from '$lib/router.svelte';
  import { calendarDay } from '$lib/ui/dates';
  import HostMessage from '$lib/ui/HostMessage.svelte';
  import NotFound from '$lib/ui/NotFound.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { fetchDailies, fetchDailyRecord } from '$games/dailies';
  import PageLoader from '$games/PageLoader.svelte';
  import { supportedGames } from '$games/registry';
  import DailyIntro from './DailyIntro.svelte';
  import { isDate } from '$lib/calendar';

  const { game: name, date }: { game: string; date?: string } = $props();

  const phrases = address.searchParams.get('phrases') ?? undefined;

  let reloads = $state(0);

  const dailyOf = async (day?: string) =>
    (await fetchDailies(day, phrases)).find(({ game }) => game === name);

  async function load() {
    const [games, todays, user] = await Promise.all([supportedGames(), dailyOf(), loadUser()]);
    const game = games.find(({ game }) => game === name);
    if (!game || !todays?.date || (date && !isDate(date))) return;
    const day = date ?? todays.date;
    const past = day < todays.date;
    const future = day > todays.date;
    const daily = future ? undefined : past ? await ifFound(dailyOf(day)) : todays;
    const mine =
      user && daily && (await api.get('/sessions', { query: { challenge: daily?.id } })).items[0];
    const mayBeSecond = user && game.languages.length && !past && !mine;
    const isSecond = !!(mayBeSecond && (await fetchDailyRecord(name))?.today);
    return { game, day, past, future, daily, todays, isSecond, session: mine || undefined };
  }
</script>

{#key reloads}
  <PageLoader {load}>
    {#snippet children(found)}
      {#if !found}
        <NotFound />
      {:else if found.daily}
        <DailyIntro {...found} daily={found.daily} onnewday={() => reloads++} />
      {:else}
        <Page
          title={found.future
            ? tc('title: a puzzle of a future day', 'Not yet')
            : t('Before my time')}
          narrow
        >
          <HostMessage
            says={found.future
              ? t('The puzzle of {date} stays under my hat until that day. Nice try.', {
                  date: calendarDay(found.day),
                })
              : t('The house had not opened on {date}, so there was no puzzle.', {
                  date: calendarDay(found.day),
                })}
          >
            <a class="button primary" href={links.daily(name)}>{t('Today’s puzzle')}</a>
          </HostMessage>
        </Page>
      {/if}
    {/snippet}
  </PageLoader>
{/key}
