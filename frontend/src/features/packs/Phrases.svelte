<!-- @component The phrases of a pack that is too large to edit, a page at a time. -->
<script lang="ts">
  import { api } from '$lib/api/client';
  import Paged from '$lib/ui/Paged.svelte';
  import PhraseChips from './PhraseChips.svelte';

  const { id }: { id: string } = $props();

  function load(cursor?: string) {
    const query = { cursor, limit: cursor ? 200 : 30 };
    return api.get('/packs/{id}/phrases', { path: { id }, query });
  }
</script>

<Paged {load} empty="There are no phrases." more="More phrases">
  {#snippet children(phrases)}<PhraseChips label="Phrases" {phrases} />{/snippet}
</Paged>
