<script lang="ts">
  import { untrack } from 'svelte';
  import type { Challenge } from '$lib/api/challenges';
  import { api } from '$lib/api/client';
  import type { Group } from '$lib/api/groups';
  import { t, tc } from '$lib/i18n';
  import { links } from '$lib/links';
  import { navigate } from '$lib/router.svelte';
  import FormDialog from '$lib/ui/FormDialog.svelte';
  import { List } from '$features/lists/list.svelte';
  import { emptyAudience, groupOf, isPrivate, listOwnGroups, sendAudience } from '../form/audience';
  import DeadlineField from '../form/DeadlineField.svelte';
  import PrivacyField from '../form/PrivacyField.svelte';
  import TitleField from '../form/TitleField.svelte';
  import WhoField from '../form/WhoField.svelte';

  const { challenge, onclose }: { challenge: Challenge; onclose: () => void } = $props();

  const original = untrack(() => challenge);
  const audience = $state(emptyAudience());
  if (original.by_roster) audience.who = 'roster';
  let groups = $state.raw<Group[]>([]);
  listOwnGroups().then(
    (own) => {
      groups = own.filter(({ id }) => id !== original.group);
      audience.group = groups[0]?.id ?? '';
    },
    () => {},
  );
  const names = new List('names');
  let title = $state(original.title ?? '');
  const hidesStandings = $derived(isPrivate(audience, groupOf(audience, groups), original.private));

  async function copy() {
    const { id } = await sendAudience(audience, names, (options) => {
      const body = { ...options, title: title.trim() || undefined, private: hidesStandings };
      return api.post('/challenges/{id}/copies', {
        path: { id: original.id },
        body,
        form: 'challenge',
      });
    });
    navigate(links.manage(id));
  }
</script>

<FormDialog
  title={tc('title: copy a challenge', 'The same again')}
  action={tc('button: create the challenge', 'Set it')}
  onsubmit={copy}
  {onclose}
>
  {#if !original.author_knows && !original.separate && !original.by_roster}
    <p>
      {t('Both will have the same secrets, so you take no place if you play either from now on.')}
    </p>
  {/if}
  <TitleField placeholder={original.title ?? ''} bind:title />
  <WhoField bind:who={audience.who} bind:group={audience.group} {groups} {names} {title} />
  <DeadlineField bind:deadline={audience.deadline} />
  <PrivacyField bind:isPrivate={() => hidesStandings, (chosen) => (audience.private = chosen)} />
</FormDialog>
