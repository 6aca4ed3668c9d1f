<!-- @component Lets a player choose the name that the lists show, unless the author chose it. -->
<script lang="ts">
  import { chooseName, isMarked, type Entry } from '$lib/api/challenges';
  import { current } from '$lib/identity/current.svelte';
  import FormDialog from '$lib/ui/FormDialog.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import NameField from './NameField.svelte';

  const { entry, onchanged }: { entry: Entry; onchanged: () => unknown } = $props();
  const { challenge, standing } = $derived(entry);
  const chosen = $derived(standing?.name === current.user?.username ? '' : (standing?.name ?? ''));
  const title = $derived(chosen || isMarked(challenge) ? 'Change your name' : 'Choose a nickname');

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
  <FormDialog {title} action="Use this name" cancel="Leave it" onsubmit={rename} {onclose}>
    <NameField label="Your name here" {challenge} required bind:value={name} />
  </FormDialog>
{/if}
