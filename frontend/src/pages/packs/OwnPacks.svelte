<script lang="ts">
  import type { Schemas } from '../../api/client';
  import DeletableList from '../../ui/DeletableList.svelte';
  import Paged from '../../ui/Paged.svelte';
  import Section from '../../ui/Section.svelte';
  import { capitalise, count } from '../../ui/words';
  import NewPack from './NewPack.svelte';
  import { deletePack, listPacks } from './packs';

  let uploaded = $state.raw<Schemas['UploadedPack']>();
  let list: { reload(): void };

  const load = async () => ({
    items: (await listPacks()).filter(({ house }) => !house),
    next_cursor: null,
  });

  async function remove(pack: Schemas['Pack']) {
    await deletePack(pack);
    if (uploaded?.id === pack.id) uploaded = undefined;
  }
</script>

<NewPack bind:uploaded onchange={() => list.reload()} />
<Section title="Your packs">
  <Paged {load} empty="The shelf is bare, and freshly dusted." more="More packs" bind:this={list}>
    {#snippet children(items)}
      <DeletableList
        {items}
        describe={({ id, name, size }) => ({
          name,
          note: capitalise(count(size, 'phrase')),
          href: `/packs/${id}`,
        })}
        verb="Delete"
        warning="Its link stops working. Games that are under way go on."
        {remove}
        onremoved={() => list.reload()}
      />
    {/snippet}
  </Paged>
</Section>
