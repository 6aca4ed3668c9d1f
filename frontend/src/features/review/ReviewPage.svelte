<script lang="ts">
  import { api } from '$lib/api/client';
  import { links } from '$lib/links';
  import { calendarDay } from '$lib/ui/dates';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import Loader from '$lib/ui/Loader.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { Task } from '$lib/ui/task.svelte';
  import SessionPage from '$games/SessionPage.svelte';
  import { playAgain } from '$games/start';
  import Report from './Report.svelte';

  const { id }: { id: string } = $props();
  const starting = new Task();

  // A whole class may be waiting for the coach.
  const load = () => api.get('/sessions/{id}/review', { path: { id }, extraMs: 120_000 });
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
      <div class="row middle">
        <a class="button" href={links.game(id)}>Back to the board</a>
        <button class="button primary" onclick={() => starting.run(() => playAgain(game, session))}>
          Another game
        </button>
      </div>
      <ErrorMessage error={starting.error} />
    </Page>
  {/snippet}
</SessionPage>
