<script lang="ts">
  import DeletableList from '../../ui/DeletableList.svelte';
  import Paged from '../../ui/Paged.svelte';
  import Section from '../../ui/Section.svelte';
  import { capitalise, count } from '../../ui/words';
  import NewPack from './NewPack.svelte';
  import { deletePack, listPacks } from './packs';

  let list: { reload(): void };

  const load = async () => ({
    items: (await listPacks()).filter(({ house }) => !house),
    next_cursor: null,
  });
</script>

<NewPack />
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
        remove={deletePack}
        onremoved={() => list.reload()}
      />
    {/snippet}
  </Paged>
</Section>
