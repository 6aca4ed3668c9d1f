<script lang="ts">
  import { t, tc } from '$lib/i18n';
  import { links } from '$lib/links';
  import { navigate } from '$lib/router.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import FormDialog from '$lib/ui/FormDialog.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import { changeMember, type GroupState } from './group.svelte';

  const { view }: { view: GroupState } = $props();
  const { group, members } = $derived(view);

  let dialog = $state<'name' | 'leave'>();
  let name = $derived(members.find(({ member }) => member === group.member)?.name ?? '');
  const onclose = () => (dialog = undefined);

  const rename = () => changeMember(group.id, 'me', { name }).then(() => view.reload());

  async function leave() {
    await changeMember(group.id, 'me', { removed: true });
    navigate(links.home(), { replace: true });
  }
</script>

<div class="row middle">
  <button class="button" onclick={() => (dialog = 'name')}>{t('Change my name')}</button>
  <button class="button" onclick={() => (dialog = 'leave')}>{t('Leave the group')}</button>
</div>

{#if dialog === 'name'}
  <FormDialog title={t('Change my name')} action={t('Save')} onsubmit={rename} {onclose}>
    <TextField
      label={tc('of a person', 'Name')}
      name="name"
      maxlength={24}
      required
      bind:value={name}
    />
  </FormDialog>
{:else if dialog === 'leave'}
  <Confirm
    title={t('Leave “{group}”?', { group: group.name })}
    action={tc('button: leave the group', 'Leave it')}
    onconfirm={leave}
    {onclose}
  >
    <p>{t('You leave its table. Its link brings you back, with your points.')}</p>
  </Confirm>
{/if}
