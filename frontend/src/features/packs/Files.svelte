<!-- @component A pack to a file, and a file in place of a pack's phrases. -->
<script lang="ts">
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import Form from '$lib/ui/Form.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { saveFile } from '$lib/ui/saveFile';
  import Section from '$lib/ui/Section.svelte';
  import { Task } from '$lib/ui/task.svelte';
  import type { PackEditor } from './editor.svelte';
  import { emptySource, fetchCsv, sources } from './packs';
  import SourceFields from './SourceFields.svelte';

  const { editor, onreplaced }: { editor: PackEditor; onreplaced: () => void } = $props();
  const { id, name } = $derived(editor.pack!);

  // svelte-ignore state_referenced_locally
  let source = $state(sources.get(id) ?? emptySource());
  const downloading = new Task();

  async function download() {
    if (editor.unsaved) throw 'Save your changes first, so that the file has them.';
    saveFile(await fetchCsv(id), `${name}.csv`);
  }

  async function replace() {
    await editor.replace(source);
    onreplaced();
  }
</script>

<Section title="To and from a file">
  <div class="row">
    <button
      class="button"
      aria-disabled={downloading.busy}
      onclick={() => downloading.run(download)}
    >
      <Icon name="down" />Download as CSV
    </button>
  </div>
  {#if editor.pack!.extra_keys || editor.pack!.accents_count}
    <p class="muted">
      The file has the phrases, categories and clues. A new pack that is made from it needs its
      extra keys and “Accents count” set again.
    </p>
  {/if}
  <ErrorMessage error={downloading.error} />
  <p>
    Misread, or time for next week’s words? A file or a list takes the place of every phrase above.
    The link stays the same, and games and challenges keep the words that they were dealt.
  </p>
  <Form action="Replace the phrases" variant="plain" onsubmit={replace}>
    <SourceFields bind:source />
  </Form>
</Section>
