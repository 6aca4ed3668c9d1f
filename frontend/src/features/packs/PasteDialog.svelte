<!-- @component Reads what was pasted into the rows. It shows only if there is anything to check. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t, tc } from '$lib/i18n';
  import FormDialog from '$lib/ui/FormDialog.svelte';
  import type { Line } from '$features/lists/choices';
  import { emptyList, List } from '$features/lists/list.svelte';
  import ListStep from '$features/lists/ListStep.svelte';
  import { MAX_ROWS } from './sheet';

  interface Props {
    pasted: string;
    onread: (lines: Line[]) => void;
    onclose: () => void;
  }
  const { pasted, onread, onclose }: Props = $props();

  // svelte-ignore state_referenced_locally
  const list = new List('phrases', { ...emptyList(), pasted });
  let asking = $state(false);

  async function add() {
    const { size, played } = await list.confirmed('list');
    if (size > MAX_ROWS)
      throw t('That is too many to edit here. Replace the phrases with it instead.');
    onread(played);
  }

  // A column that is left out would be lost, so the author sees that too.
  onMount(async () => {
    await list.read();
    asking = list.needsLook || !!list.preview?.columns.some(({ role }) => role === 'none');
    if (!asking) await add().then(onclose, () => (asking = true));
  });
</script>

{#if asking}
  <FormDialog
    title={t('What you pasted')}
    action={tc('button: add the phrases', 'Add them')}
    onsubmit={add}
    {onclose}
  >
    <ListStep {list} label={t('Your list')} name="list" />
  </FormDialog>
{/if}
