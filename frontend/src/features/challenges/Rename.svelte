<!-- @component Lets a player choose the name that the lists show, unless the author chose it. -->
<script lang="ts">
  import { chooseName, isMarked, type Entry } from '$lib/api/challenges';
  import { t, tc } from '$lib/i18n';
  import { current } from '$lib/identity/current.svelte';
  import FormDialog from '$lib/ui/FormDialog.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import NameField from './NameField.svelte';

  const { entry, onchanged }: { entry: Entry; onchanged: () => unknown } = $props();
  const { challenge, standing } = $derived(entry);
  const chosen = $derived(standing?.name === current.user?.username ? '' : (standing?.name ?? ''));
  const title = $derived(
    chosen || isMarked(challenge) ? t('Change your name') : t('Choose a nickname'),
  );

  let asking = $state(false);
  let name = $derived(chosen);

  async function rename() {
    await chooseName(challenge.id, name);
    await onchanged();
  }
  const onclose = () => (asking = false);
</script>

{#if standing?.can_rename}
  <button class="button small" onclick={() => (asking = true)}><Icon name="pen" />{title}</button>
{/if}

{#if asking}
  <FormDialog
    {title}
    action={t('Use this name')}
    cancel={tc('button: keep the name as it is', 'Leave it')}
    onsubmit={rename}
    {onclose}
  >
    <NameField label={t('Your name here')} {challenge} required bind:value={name} />
  </FormDialog>
{/if}
