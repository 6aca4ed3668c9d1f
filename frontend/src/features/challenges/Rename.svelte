<!-- @component Lets a player choose the name that the lists show, unless the author chose it. -->
<script lang="ts">
  import { chooseName, isMarked, type Entry } from '$lib/api/challenges';
  import { current } from '$lib/identity/current.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Form from '$lib/ui/Form.svelte';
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
    asking = false;
  }
</script>

{#if standing?.can_rename}
  <button class="button small" onclick={() => (asking = true)}><Icon name="pen" />{title}</button>
{/if}

{#if asking}
  <Dialog {title} onclose={() => (asking = false)}>
    <Form action="Use this name" onsubmit={rename}>
      <NameField label="Your name here" {challenge} required bind:value={name} />
    </Form>
    <button class="button quiet" onclick={() => (asking = false)}>Leave it</button>
  </Dialog>
{/if}
