<!-- @component The lines and columns that are not played, each with its reason and any buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Schemas } from '$lib/api/client';
  import { sentences, t, tc } from '$lib/i18n';

  interface Props {
    leftOut: Schemas['LeftOut'];
    lineActions?: Snippet<[index: number, name: string]>;
    columnActions?: Snippet<[index: number, column: number]>;
  }
  const { leftOut, lineActions, columnActions }: Props = $props();

  const FEW = 6;
</script>

<ul class="plain" aria-label={tc('heading: lines and columns not used', 'Left out')}>
  {#each leftOut.columns as { column, header, reason, cells }, index (index)}
    {const filled = $derived(cells.filter(Boolean))}
    <li class="row">
      <div>
        <b>
          {header
            ? t('Column {column}, {heading}', { column, heading: header })
            : t('Column {column}', { column })}
        </b>
        <p dir="auto">{filled.slice(0, FEW).join(' · ')}</p>
        {#if filled.length > FEW}
          <details>
            <summary>{t('The rest of column {column}', { column })}</summary>
            <p dir="auto">{filled.slice(FEW).join(' · ')}</p>
          </details>
        {/if}
        <p class="muted">{reason}</p>
      </div>
      {@render columnActions?.(index, column)}
    </li>
  {/each}
  {#each leftOut.lines as { line, reason, content }, index (index)}
    <li class="row">
      <div>
        <b><bdi>{content}</bdi></b>
        <p class="muted">{sentences(!!line && t('Line {line}.', { line }), reason)}</p>
      </div>
      {@render lineActions?.(index, content)}
    </li>
  {/each}
</ul>

<style>
  li {
    gap: var(--space-1) var(--space-2);
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
  }

  div {
    flex: 1 1 8rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
