<script lang="ts">
  import { listPacks } from '$lib/api/packs';
  import { links } from '$lib/links';
  import DeletableList from '$lib/ui/DeletableList.svelte';
  import Paged from '$lib/ui/Paged.svelte';
  import Section from '$lib/ui/Section.svelte';
  import { capitalise, count } from '$lib/ui/words';
  import NewPack from './NewPack.svelte';
  import { deletePack } from './packs';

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
          href: links.pack(id),
        })}
        verb="Delete"
        warning="Its link stops working. Games that are under way go on."
        remove={deletePack}
        onremoved={() => list.reload()}
      />
    {/snippet}
  </Paged>
</Section>
