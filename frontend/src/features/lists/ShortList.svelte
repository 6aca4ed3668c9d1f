<!-- @component The first few of a list, and a button for the rest. Nothing, if it is empty. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import { plural, t } from '$lib/i18n';

  interface Props {
    label: string;
    items: Item[];
    most: number;
    class: string;
    item: Snippet<[Item]>;
  }
  const { label, items, most, class: classes, item }: Props = $props();

  let showAll = $state(false);
</script>

{#if items.length}
  <ul class={classes} aria-label={label}>
    {#each showAll ? items : items.slice(0, most) as each, index (index)}{@render item(each)}{/each}
  </ul>
{/if}
{#if items.length > most}
  <button type="button" class="button small" onclick={() => (showAll = !showAll)}>
    {showAll ? t('Show fewer') : plural('Show {n} more', 'Show {n} more', items.length - most)}
  </button>
{/if}
