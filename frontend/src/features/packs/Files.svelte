<!-- @component A pack to a file, and a file in place of a pack's phrases. -->
<script lang="ts">
  import { api } from '$lib/api/client';
  import Download from '$lib/ui/Download.svelte';
  import Form from '$lib/ui/Form.svelte';
  import Section from '$lib/ui/Section.svelte';
  import type { PackEditor } from './editor.svelte';
  import { emptySource, sources } from './packs';
  import SourceFields from './SourceFields.svelte';

  const { editor, onreplaced }: { editor: PackEditor; onreplaced: () => void } = $props();
  const { id, name } = $derived(editor.pack!);

  // svelte-ignore state_referenced_locally
  let source = $state(sources.get(id) ?? emptySource());

  async function load(request: { parseAs: 'blob' }) {
    if (editor.unsaved) throw 'Save your changes first, so that the file has them.';
    return api.get('/packs/{id}/phrases.csv', { path: { id }, ...request });
  }

  async function replace() {
    await editor.replace(source);
    onreplaced();
  }
</script>

<Section title="To and from a file">
  <div class="row">
    <Download label="Download as CSV" name="{name}.csv" {load} />
  </div>
  {#if editor.pack!.extra_keys || editor.pack!.accents_count}
    <p class="muted">
      The file has the phrases, categories and clues. A new pack that is made from it needs its
      extra keys and “Accents count” set again.
    </p>
  {/if}

  <p>
    Misread, or time for next week’s words? A file or a list takes the place of every phrase above.
    The link stays the same, and games and challenges keep the words that they were dealt.
  </p>
  <Form action="Replace the phrases" variant="plain" onsubmit={replace}>
    <SourceFields bind:source />
  </Form>
</Section>
