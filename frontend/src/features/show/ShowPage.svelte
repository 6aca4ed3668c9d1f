<script lang="ts">
  import { fetchGroup } from '$lib/api/groups';
  import { syncClock } from '$lib/api/server.svelte';
  import { suggestLanguage } from '$lib/i18n/language';
  import { loadUser } from '$lib/identity/user';
  import PageLoader from '$games/PageLoader.svelte';
  import AlonePage from './AlonePage.svelte';
  import FollowedShow from './FollowedShow.svelte';
  import { fetchShow } from './show.svelte';

  const { id }: { id: string } = $props();

  async function load() {
    await Promise.all([loadUser(), syncClock().catch(() => {})]);
    const first = await fetchShow(id);
    const group = first.group ? await fetchGroup(first.group) : undefined;
    if (group && !group.mine) suggestLanguage(group.language);
    return { first, group };
  }
</script>

{#if id === 'alone'}
  <AlonePage />
{:else}
  <PageLoader {load}>
    {#snippet children(loaded)}<FollowedShow {...loaded} />{/snippet}
  </PageLoader>
{/if}
