<script lang="ts">
  import { api, type Schemas } from '$lib/api/client';
  import { ifFound } from '$lib/api/errors';
  import { t, tc } from '$lib/i18n';
  import { links } from '$lib/links';
  import { navigate } from '$lib/router.svelte';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import FormDialog from '$lib/ui/FormDialog.svelte';
  import Section from '$lib/ui/Section.svelte';
  import { Task } from '$lib/ui/task.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import type { GroupState } from './group.svelte';
  import LanguageField from './LanguageField.svelte';

  const { view }: { view: GroupState } = $props();
  const { group } = $derived(view);
  const path = $derived({ id: group.id });
  const isClass = $derived(group.kind === 'class');

  let dialog = $state<'name' | 'link' | 'delete'>();
  let name = $derived(group.name);
  const switching = new Task();
  const onclose = () => (dialog = undefined);

  async function change(body: Schemas['GroupChange']) {
    view.replace(await api.patch('/groups/{id}', { path, body, retry: true }));
  }

  async function replaceLink() {
    view.replace(await api.post('/groups/{id}/code', { path }));
    onclose();
  }

  async function remove() {
    await ifFound(api.delete('/groups/{id}', { path }));
    navigate(links.groups(), { replace: true });
  }
</script>

<Section title={t('Settings')}>
  {#if isClass}
    <Checkbox
      label={t('Balloons, not the gallows')}
      note={t('In every game of Wheel of Fortune that your pupils play.')}
      bind:checked={() => group.gentle, (gentle) => switching.run(() => change({ gentle }))}
    />
  {/if}
  <LanguageField
    bind:value={() => group.language, (language) => switching.run(() => change({ language }))}
  />
  <ErrorMessage error={switching.error} />
  <div class="row gap-2">
    <button class="button" onclick={() => (dialog = 'name')}>{t('Change the name')}</button>
    {#if !isClass}<button class="button" onclick={() => (dialog = 'link')}>
        {t('Replace the link')}
      </button>{/if}
    <button class="button destructive" onclick={() => (dialog = 'delete')}>
      {isClass ? t('Delete the class') : t('Delete the group')}
    </button>
  </div>
</Section>

{#if dialog === 'name'}
  <FormDialog
    title={t('Change the name')}
    action={t('Save')}
    onsubmit={() => change({ name })}
    {onclose}
  >
    <TextField
      label={tc('of a group', 'Name')}
      name="name"
      maxlength={80}
      required
      bind:value={name}
    />
  </FormDialog>
{:else if dialog === 'link'}
  <Confirm
    title={t('Replace the link?')}
    action={tc('button: replace the link', 'Replace it')}
    onconfirm={replaceLink}
    {onclose}
  >
    <p>{t('The old link and its code let nobody else in. Whoever has joined stays.')}</p>
  </Confirm>
{:else if dialog === 'delete'}
  <Confirm
    title={t('Delete “{name}”?', { name: group.name })}
    action={tc('button: delete the group', 'Delete it')}
    onconfirm={remove}
    {onclose}
  >
    <p>
      {t(
        'Its names, cards, challenges and marks are erased for good. A game that is under way can still be finished.',
      )}
    </p>
  </Confirm>
{/if}
