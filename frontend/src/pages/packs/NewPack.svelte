<script lang="ts">
  import { address, navigate } from '../../router.svelte';
  import Form from '../../ui/Form.svelte';
  import Section from '../../ui/Section.svelte';
  import { defaultName, defaultSettings, emptySource, sources, upload } from './packs';
  import SettingsFields from './SettingsFields.svelte';
  import SourceFields from './SourceFields.svelte';

  let source = $state(emptySource());
  let settings = $state(defaultSettings());

  async function send() {
    const from = address.pathname;
    const { id } = await upload(source, settings);
    sources.set(id, source);
    if (address.pathname === from) navigate(`/packs/${id}/edit`);
  }
</script>

<Section title="A new pack">
  <p>Bring a list that you have, or <a href="/packs/new">type one from nothing</a>.</p>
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
