<!-- @component The lines that raised no doubt. A tap leaves one out, or brings it back. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { playLine, type Preview } from './choices';
  import type { List } from './list.svelte';
  import PhraseChip from './PhraseChip.svelte';
  import ShortList from './ShortList.svelte';

  const { list, preview, label }: { list: List; preview: Preview; label: string } = $props();

  const lines = $derived(
    preview.lines.filter(
      ({ text, fault, played }) => !fault && (played || !Object.hasOwn(list.doubts, text)),
    ),
  );
</script>

<ShortList {label} items={lines} most={40} class="row gap-1">
  {#snippet item(line)}
    <li>
      <button
        type="button"
        aria-pressed={line.played}
        onclick={() => list.settle(playLine(list.kept.choices, line.text, !line.played))}
      >
        <PhraseChip phrase={line.played ? line : { text: line.content }} isOut={!line.played} />
      </button>
    </li>
  {/snippet}
</ShortList>
{#if lines.length}<p class="muted">{t('Tap one to leave it out, or to bring it back.')}</p>{/if}

<style>
  li,
  button {
    display: grid;
    align-self: stretch;
    text-align: start;
  }
</style>
