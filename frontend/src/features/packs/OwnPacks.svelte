<script lang="ts">
  import { listPacks } from '$lib/api/packs';
  import { plural, t } from '$lib/i18n';
  import { links } from '$lib/links';
  import DeletableList from '$lib/ui/DeletableList.svelte';
  import Section from '$lib/ui/Section.svelte';
  import NewPack from './NewPack.svelte';
  import { deletePack } from './packs';

  const load = async () => ({
    items: (await listPacks()).filter(({ house }) => !house),
    next_cursor: null,
  });
</script>

<NewPack />
<Section title={t('Your packs')}>
  <DeletableList
    {load}
    empty={t('The shelf is bare, and freshly dusted.')}
    more={t('More packs')}
    describe={({ id, name, size }) => ({
      name,
      note: plural('{count} phrase', '{count} phrases', size),
      href: links.pack(id),
    })}
    warning={t('Its link stops working. Games that are under way go on.')}
    remove={deletePack}
  />
</Section>
