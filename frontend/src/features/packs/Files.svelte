<!-- @component A pack to a file, and a file in place of a pack's phrases. -->
<script lang="ts">
  import { api } from '$lib/api/client';
  import { t } from '$lib/i18n';
  import Form from '$lib/ui/Form.svelte';
  import Section from '$lib/ui/Section.svelte';
  import TableDownload from '$lib/ui/TableDownload.svelte';
  import Letters from '$features/lists/Letters.svelte';
  import { List } from '$features/lists/list.svelte';
  import ListStep from '$features/lists/ListStep.svelte';
  import type { PackEditor } from './editor.svelte';

  const { editor, onreplaced }: { editor: PackEditor; onreplaced: () => void } = $props();
  const pack = $derived(editor.pack!);

  let list = $state(new List('phrases'));
  $effect(() => void (list.language = pack.language ?? 'en'));

  async function load(format: 'csv' | 'xlsx', request: { parseAs: 'blob' }) {
    if (editor.unsaved) throw t('Save your changes first, so that the file has them.');
    return api.get(`/packs/{id}/phrases.${format}`, { path: { id: pack.id }, ...request });
  }

  async function replace() {
    await list.confirmed('list');
    await editor.replace(list);
    list = new List('phrases');
    onreplaced();
  }
</script>

<Section title={t('To and from a file')}>
  <TableDownload label={t('Download the pack')} name={pack.name} {load} />
  <p>
    {t(
      'Time for next week’s words? A file or a list takes the place of every phrase above. The link stays the same, and games and challenges keep the words that they were dealt.',
    )}
  </p>
  <Form action={t('Replace the phrases')} variant="plain" onsubmit={replace}>
    <ListStep {list} label={t('The new list')} name="list">
      <Letters {list} otherwise={pack} />
    </ListStep>
  </Form>
</Section>
