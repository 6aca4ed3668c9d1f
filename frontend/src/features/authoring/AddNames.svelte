<!-- @component Adds latecomers to a roster, and leads to their slips. -->
<script lang="ts">
  import { api } from '$lib/api/client';
  import { links } from '$lib/links';
  import { navigate } from '$lib/router.svelte';
  import FormDialog from '$lib/ui/FormDialog.svelte';
  import { List } from '$features/lists/list.svelte';
  import { sendNames } from './form/names';
  import NamesField from './form/NamesField.svelte';

  const { id }: { id: string } = $props();

  let open = $state(false);
  let list = $state(new List('names'));

  async function add() {
    const { items } = await sendNames(list, (names) =>
      api.post('/challenges/{id}/roster', { path: { id }, body: { names }, form: `names:${id}` }),
    );
    list = new List('names');
    navigate(
      links.slips(
        id,
        items.map(({ player }) => player),
      ),
    );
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
    <NamesField {list} />
  </FormDialog>
{/if}
