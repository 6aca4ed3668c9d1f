<script lang="ts">
  import { api, call } from '../../api/client';
  import Paged from '../../ui/Paged.svelte';

  /** A preview is the first few alone, until more are asked for. */
  const { id, preview = false }: { id: string; preview?: boolean } = $props();

  function load(cursor?: string) {
    const query = { cursor, limit: preview && !cursor ? 12 : 100 };
    return call(api.GET('/api/v1/packs/{id}/phrases', { params: { path: { id }, query } }));
  }
</script>

<Paged {load} empty="There are no phrases." more="More phrases">
  {#snippet children(phrases)}
    <ul class="row" aria-label="Phrases">
      {#each phrases as { text, category }, index (index)}
        <li>
          <bdi>{text}</bdi>
          {#if category}<bdi class="muted">{category}</bdi>{/if}
        </li>
      {/each}
    </ul>
  {/snippet}
</Paged>

<style>
  ul {
    align-items: stretch;
    gap: var(--space-2);
  }

  li {
    display: grid;
    align-content: center;
    padding: var(--space-1) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper);
    font-weight: 600;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .muted {
    font-size: 0.75rem;
    font-weight: 400;
  }
</style>
