<script lang="ts">
  import { listPacks } from '$lib/api/packs';
  import { links } from '$lib/links';
  import DeletableList from '$lib/ui/DeletableList.svelte';
  import Section from '$lib/ui/Section.svelte';
  import { capitalise, count } from '$lib/ui/words';
  import NewPack from './NewPack.svelte';
  import { deletePack } from './packs';

  const load = async () => ({
    items: (await listPacks()).filter(({ house }) => !house),
    next_cursor: null,
  });
</script>

<NewPack />
<Section title="Your packs">
  <DeletableList
    {load}
    empty="The shelf is bare, and freshly dusted."
    more="More packs"
    describe={({ id, name, size }) => ({
      name,
      note: capitalise(count(size, 'phrase')),
      href: links.pack(id),
    })}
    warning="Its link stops working. Games that are under way go on."
    remove={deletePack}
  />
</Section>
