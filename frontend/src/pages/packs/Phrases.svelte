<!-- @component The phrases of a pack that is too large to edit, a page at a time. -->
<script lang="ts">
  import { api, call } from '../../api/client';
  import Paged from '../../ui/Paged.svelte';
  import PhraseChips from './PhraseChips.svelte';

  const { id }: { id: string } = $props();

  function load(cursor?: string) {
    const query = { cursor, limit: cursor ? 200 : 30 };
    return call(api.GET('/api/v1/packs/{id}/phrases', { params: { path: { id }, query } }));
  }
</script>

<Paged {load} empty="There are no phrases." more="More phrases">
  {#snippet children(phrases)}<PhraseChips label="Phrases" {phrases} />{/snippet}
</Paged>
