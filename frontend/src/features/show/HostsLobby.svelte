<!-- @component The lobby as the host and the television have it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { allOf, api } from '$lib/api/client';
  import type { Group } from '$lib/api/groups';
  import { t } from '$lib/i18n';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import { playTheme } from '$lib/ui/sound';
  import { Task } from '$lib/ui/task.svelte';
  import BigScreen from '$features/room/BigScreen.svelte';
  import Lobby from '$features/room/Lobby.svelte';
  import TopBar from '$features/room/TopBar.svelte';
  import { lobbyLine } from './commentary';
  import Seating from './Seating.svelte';
  import type { ShowFeed } from './show.svelte';

  const { feed, group }: { feed: ShowFeed; group?: Group } = $props();
  const { show } = $derived(feed);
  const starting = new Task();

  let members = $state.raw<string[]>([]);

  onMount(() => {
    if (group?.mine)
      allOf((query) =>
        api.get('/groups/{id}/members', { path: { id: group.id }, query, retry: true }),
      ).then(
        (all) => (members = all.filter(({ removed }) => !removed).map(({ name }) => name)),
        () => {},
      );
    return playTheme();
  });
</script>

{#snippet controls()}
  <ErrorMessage error={starting.error} />
  <button
    class="button primary large"
    aria-disabled={show.seats.length < 2}
    onclick={() => show.seats.length > 1 && starting.run(() => feed.start())}
  >
    {t('Start the show')}
  </button>
{/snippet}

<BigScreen
  title={t('The show')}
  line={lobbyLine(show)}
  controls={show.hosting ? controls : undefined}
>
  {#snippet top()}<TopBar title={t('The show')} progress={group?.name} />{/snippet}
  <Lobby code={group ? group.code : show.code}><Seating {feed} {group} {members} /></Lobby>
</BigScreen>

<style>
  button {
    flex: 1 0 auto;
  }
</style>
