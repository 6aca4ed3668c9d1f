<!-- @component A group, as its teacher, a pupil or a friend sees it, or else the way in. -->
<script lang="ts">
  import { api } from '$lib/api/client';
  import { fetchGroup } from '$lib/api/groups';
  import { suggestLanguage } from '$lib/i18n/language';
  import { loadUser } from '$lib/identity/user';
  import { address } from '$lib/router.svelte';
  import PageLoader from '$games/PageLoader.svelte';
  import ClassView from './ClassView.svelte';
  import FriendsView from './FriendsView.svelte';
  import { GroupState } from './group.svelte';
  import JoinGroup from './JoinGroup.svelte';
  import NotInGroup from './NotInGroup.svelte';
  import PupilView from './PupilView.svelte';

  const { id }: { id: string } = $props();
  const code = $derived(address.searchParams.get('code'));

  let shown: GroupState | undefined;

  async function load(code: string | null) {
    await loadUser();
    const invited = code ? await api.post('/join', { body: { code }, retry: true }) : undefined;
    const isNew = invited?.group?.id === id && !invited.group.member;
    const group = isNew ? invited.group! : await fetchGroup(id);
    if (group && !group.mine) suggestLanguage(group.language);
    if (isNew) return { invited };
    return { view: (shown = group && (await new GroupState(group).reload())) };
  }

  const catchUp = () => document.hidden || shown?.reload().catch(() => {});
</script>

<svelte:document onvisibilitychange={catchUp} />

<PageLoader load={() => load(code)}>
  {#snippet children({ view, invited })}
    {#if invited?.group}
      <JoinGroup group={invited.group} challenge={invited.challenge} />
    {:else if !view}
      <NotInGroup {id} />
    {:else if view.group.kind === 'friends'}
      <FriendsView {view} />
    {:else if view.group.mine}
      <ClassView {view} />
    {:else}
      <PupilView {view} />
    {/if}
  {/snippet}
</PageLoader>
