<!-- @component Adds latecomers to a roster, and leads to their slips. -->
<script lang="ts">
  import { api } from '../../api/client';
  import { createOnce } from '../../api/retry.svelte';
  import { navigate } from '../../router.svelte';
  import { pathOf } from './challenge';
  import { sendNames } from './form/names';
  import NamesField from './form/NamesField.svelte';
  import FormDialog from './FormDialog.svelte';

  const { id }: { id: string } = $props();

  let open = $state(false);
  let pasted = $state('');

  async function add() {
    const { items } = await sendNames(pasted, (names) =>
      createOnce(`names:${id}`, (attempt) =>
        api.POST('/api/v1/challenges/{id}/roster', {
          ...pathOf({ id }),
          body: { names },
          ...attempt,
        }),
      ),
    );
    pasted = '';
    navigate(`/challenges/${id}/slips?players=${items.map(({ player }) => player).join('.')}`);
  }
</script>

<button class="button" onclick={() => (open = true)}>Add latecomers</button>
{#if open}
  <FormDialog
    title="Add latecomers"
    action="Add them"
    onsubmit={add}
    onclose={() => (open = false)}
  >
    <NamesField bind:pasted />
  </FormDialog>
{/if}
