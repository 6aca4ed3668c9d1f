<script lang="ts">
  import { api } from '$lib/api/client';
  import { t } from '$lib/i18n';
  import { links } from '$lib/links';
  import { calendarDay } from '$lib/ui/dates';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import Loader from '$lib/ui/Loader.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { Task } from '$lib/ui/task.svelte';
  import SessionPage from '$games/SessionPage.svelte';
  import { playAgain } from '$games/start';
  import Report from './Report.svelte';
  import { levelName } from '$games/levels';

  const { id }: { id: string } = $props();
  const starting = new Task();

  // A whole class may be waiting for the coach.
  const load = () => api.get('/sessions/{id}/review', { path: { id }, extraMs: 120_000 });
</script>

<SessionPage {id}>
  {#snippet children(session, game)}
    {const subtitle = $derived(
      session.daily
        ? t('{game}, the daily of {date}. Let us see what you were thinking.', {
            game: game.title,
            date: calendarDay(session.daily),
          })
        : t('{game}, {level}. Let us see what you were thinking.', {
            game: game.title,
            level: levelName(session.level),
          }),
    )}
    <Page title={t('The review')} {subtitle}>
      <Loader {load}>
        {#snippet children(review)}<Report {review} {session} view={game.view} />{/snippet}
      </Loader>
      <div class="row middle">
        <a class="button" href={links.game(id)}>{t('Back to the board')}</a>
        <button class="button primary" onclick={() => starting.run(() => playAgain(game, session))}>
          {t('Another game')}
        </button>
      </div>
      <ErrorMessage error={starting.error} />
    </Page>
  {/snippet}
</SessionPage>
