<!-- @component The phrases of a pack that is too large to edit, a page at a time. -->
<script lang="ts">
  import { api } from '$lib/api/client';
  import { t, tc } from '$lib/i18n';
  import Paged from '$lib/ui/Paged.svelte';
  import PhraseChip from '$features/lists/PhraseChip.svelte';

  const { id }: { id: string } = $props();

  function load(cursor?: string) {
    const query = { cursor, limit: cursor ? 200 : 30 };
    return api.get('/packs/{id}/phrases', { path: { id }, query });
  }
</script>

<Paged {load} empty={t('There are no phrases.')} more={t('More phrases')}>
  {#snippet children(phrases)}
    <ul class="row gap-1" aria-label={tc('words or phrases to guess', 'Phrases')}>
      {#each phrases as phrase, index (index)}<li><PhraseChip {phrase} /></li>{/each}
    </ul>
  {/snippet}
</Paged>
