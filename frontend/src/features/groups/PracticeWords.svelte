<script lang="ts">
  import type { Schemas } from '$lib/api/client';
  import { rich, t } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';

  const { words }: { words: Schemas['PracticeWord'][] } = $props();
</script>

<ul class="plain" aria-label={t('Words to practise')}>
  {#each words as { text, wrong } (text)}
    <li>
      <b><bdi translate="no">{text}</bdi></b>
      {#each wrong as typed (typed)}
        <span class="muted">
          <Rich text={rich('not <s>{misspelling}</s>', { misspelling: typed })}>
            {#snippet s(text)}<s><bdi translate="no">{text}</bdi></s>{/snippet}
          </Rich>
        </span>
      {/each}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 14rem), 1fr));
    gap: var(--space-2);
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    border-inline-start: 4px solid var(--gold);
    border-radius: var(--radius);
    background: var(--paper);
  }

  b {
    font: 600 1.25rem/1.3 var(--font-display);
  }
</style>
