<script lang="ts">
  import { api, call } from '../api/client';
  import { current } from '../api/user.svelte';
  import { playAgain } from '../games/start';
  import SessionPage from '../games/SessionPage.svelte';
  import Loader from '../ui/Loader.svelte';
  import { calendarDay } from '../ui/dates';
  import ErrorMessage from '../ui/ErrorMessage.svelte';
  import Page from '../ui/Page.svelte';
  import { Task } from '../ui/task.svelte';
  import Report from './review/Report.svelte';

  const { id }: { id: string } = $props();
  const starting = new Task();

  const load = () => call(api.GET('/api/v1/sessions/{id}/review', { params: { path: { id } } }));
</script>

<SessionPage {id}>
  {#snippet children(session, game)}
    {const which = $derived(
      session.daily ? `the daily of ${calendarDay(session.daily)}` : session.level,
    )}
    <Page title="The review" subtitle="{game.title}, {which}. Let us see what you were thinking.">
      <Loader {load}>
        {#snippet children(review)}<Report {review} {session} view={game.view} />{/snippet}
      </Loader>
      <div class="row">
        <a class="button" href="/games/{id}">Back to the board</a>
        {#if !current.user?.seat}<button
            class="button primary"
            onclick={() => starting.run(() => playAgain(game, session))}
          >
            Another game
          </button>{/if}
      </div>
      <ErrorMessage error={starting.error} />
    </Page>
  {/snippet}
</SessionPage>

<style>
  .row {
    justify-content: center;
  }
</style>
