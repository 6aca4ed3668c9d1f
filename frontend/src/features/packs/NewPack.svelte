<script lang="ts">
  import { api } from '$lib/api/client';
  import { links } from '$lib/links';
  import { address, navigate } from '$lib/router.svelte';
  import Form from '$lib/ui/Form.svelte';
  import Section from '$lib/ui/Section.svelte';
  import Letters from '$features/lists/Letters.svelte';
  import { List } from '$features/lists/list.svelte';
  import ListStep from '$features/lists/ListStep.svelte';
  import NameField from './NameField.svelte';
  import { defaultName, defaultSettings } from './packs';

  const list = new List('phrases');
  let name = $state('');

  async function send() {
    const from = address.pathname;
    await list.confirmed('list');
    const settings = { ...list.letters(defaultSettings()), name: name.trim() || undefined };
    const { id } = await api.post('/packs', {
      ...list.form(settings, defaultName()),
      form: 'pack',
    });
    if (address.pathname === from) navigate(links.editPack(id));
  }
</script>

<Section title="A new pack">
  <p>Bring a list that you have, or <a href={links.newPack()}>type one from nothing</a>.</p>
  <Form action="Make the pack" onsubmit={send}>
    <ListStep {list} label="Your list" name="list">
      <Letters {list} otherwise={defaultSettings()} />
    </ListStep>
    <NameField
      bind:name
      note={list.file
        ? 'Left empty, it is named after the file.'
        : `Left empty, it is “${defaultName()}”.`}
    />
  </Form>
</Section>
