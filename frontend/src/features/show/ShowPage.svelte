<script lang="ts">
  import { api } from '$lib/api/client';
  import { ifFound } from '$lib/api/errors';
  import { fetchPack, FOR_CHILDREN } from '$lib/api/packs';
  import { fetchGroup } from '$lib/api/groups';
  import { syncClock } from '$lib/api/server.svelte';
  import { t } from '$lib/i18n';
  import { suggestLanguage } from '$lib/i18n/language';
  import { ensureUser, loadUser } from '$lib/identity/user';
  import { links } from '$lib/links';
  import Redirect from '$lib/ui/Redirect.svelte';
  import PageLoader from '$games/PageLoader.svelte';
  import { suggestedName } from '$features/room/names';
  import { COMPUTERS } from './computers';
  import FollowedShow from './FollowedShow.svelte';
  import { createShow, fetchShow, isAlone, startShow, type Skill } from './show.svelte';

  const { id }: { id: string } = $props();

  /** Goes on with one that was left, or starts another against the levels of the last. */
  async function showAlone() {
    const { seat } = await ensureUser();
    const { items } = await api.get('/shows', { query: { limit: 5 }, retry: true });
    const last = items.find((each) => each.hosting && each.round && isAlone(each.seats));
    if (last && last.status !== 'over') return last.id;
    const skills: Skill[] = last?.seats.flatMap(({ computer }) => computer ?? []) ?? [];
    const rivals = ([skills[0] ?? 'easy', skills[1] ?? 'normal'] as const).map(
      (computer, index) => ({ name: COMPUTERS[index]!, computer }),
    );
    const own = suggestedName().slice(0, 24);
    const name = own && !COMPUTERS.includes(own) ? own : t('Guest');
    const pack = seat ? await ifFound(fetchPack(FOR_CHILDREN)) : undefined;
    const made = await createShow({ seats: [{ name }, ...rivals], pack: pack?.id });
    return (await startShow(made.id)).id;
  }

  async function load() {
    await Promise.all([loadUser(), syncClock().catch(() => {})]);
    const first = await fetchShow(id);
    const group = first.group ? await fetchGroup(first.group) : undefined;
    if (group && !group.mine) suggestLanguage(group.language);
    return { first, group };
  }
</script>

{#if id === 'alone'}
  <PageLoader load={showAlone}>
    {#snippet children(made)}<Redirect to={links.show(made)} />{/snippet}
  </PageLoader>
{:else}
  <PageLoader {load}>
    {#snippet children(loaded)}<FollowedShow {...loaded} />{/snippet}
  </PageLoader>
{/if}
