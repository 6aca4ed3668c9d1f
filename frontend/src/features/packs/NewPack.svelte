<script lang="ts">
  import { links } from '$lib/links';
  import { address, navigate } from '$lib/router.svelte';
  import Form from '$lib/ui/Form.svelte';
  import Section from '$lib/ui/Section.svelte';
  import { defaultName, defaultSettings, emptySource, sources, upload } from './packs';
  import SettingsFields from './SettingsFields.svelte';
  import SourceFields from './SourceFields.svelte';

  let source = $state(emptySource());
  let settings = $state(defaultSettings());

  async function send() {
    const from = address.pathname;
    const { id } = await upload(source, settings);
    sources.set(id, source);
    if (address.pathname === from) navigate(links.editPack(id));
  }
</script>

<Section title="A new pack">
  <p>Bring a list that you have, or <a href={links.newPack()}>type one from nothing</a>.</p>
  <Form action="Make the pack" onsubmit={send}>
    <SourceFields bind:source />
    <SettingsFields
      bind:settings
      nameNote={source.file
        ? 'Left empty, it is named after the file.'
        : `Left empty, it is “${defaultName()}”.`}
    />
  </Form>
</Section>
