<!-- @component Wherever a list comes in: its text or file, and how it was understood. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { plural, t, tc } from '$lib/i18n';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import Warning from '$lib/ui/Warning.svelte';
  import Puzzle from '$games/wheel/Puzzle.svelte';
  import ColumnRoles from './ColumnRoles.svelte';
  import Doubts from './Doubts.svelte';
  import FileChoices from './FileChoices.svelte';
  import Lines from './Lines.svelte';
  import type { List } from './list.svelte';
  import Source from './Source.svelte';

  const SIZES = {
    phrase: (n: number) => plural('{count} phrase', '{count} phrases', n),
    round: (n: number) => plural('{count} round', '{count} rounds', n),
    name: (n: number) => plural('{count} name', '{count} names', n),
  };

  interface Props {
    list: List;
    label: string;
    /** The field's name, by which an error finds it. */
    name: string;
    note?: string;
    /** What each item is called. */
    noun?: keyof typeof SIZES;
    /** The first name, as it will be printed. */
    card?: Snippet<[name: string]>;
    /** More to settle about the list. */
    children?: Snippet;
  }
  const { list, label, name, note, noun = 'phrase', card, children }: Props = $props();

  const TYPING_PAUSE_MS = 400;

  let lastPasted: string | undefined;
  $effect(() => {
    const [, pasted] = list.request;
    const timer = setTimeout(() => list.read(), pasted === lastPasted ? 0 : TYPING_PAUSE_MS);
    lastPasted = pasted;
    return () => clearTimeout(timer);
  });

  const { preview } = $derived(list);
  const first = $derived(preview?.lines.find(({ played }) => played));
  const mustAsk = $derived(preview?.columns_in_doubt && list.kind === 'phrases');
  const size = $derived(SIZES[noun](preview?.size ?? 0));
  const isSure = $derived(!!first && !list.needsLook);
</script>

<Source {list} {label} {name} {note}>
  <ErrorMessage error={list.error} />
  {#if list.error && Object.keys(list.kept.choices).length}
    <button type="button" class="button small" onclick={() => list.reset()}>
      {t('Forget my choices, and read it afresh')}
    </button>
  {/if}
  {#if list.file && !preview && !list.error}<p class="muted" role="status">
      {tc('status: reading a file', 'Reading it…')}
    </p>{/if}
  {#if preview}
    <div
      class="columns"
      role="group"
      aria-label={t('How I read the list')}
      aria-busy={!list.isCurrent}
    >
      <div class="stack gap-3">
        <b class={{ good: isSure }} role="status">
          <Icon name={isSure ? 'check' : 'warning'} />
          {#if mustAsk}{t('Which column is to be played?')}{:else}{size}{/if}
        </b>
        {#each preview.warnings as warning, index (index)}<Warning>{warning}</Warning>{/each}
        <FileChoices {list} {preview} />
        {#if !mustAsk}<Doubts {list} {preview} />{/if}
        <ColumnRoles {list} {preview} />
        {#if !mustAsk}<Lines {list} {preview} label={size} />{/if}
      </div>
      {#if first && !mustAsk}
        <div class="stack gap-3">
          <figure class="stack gap-1">
            <figcaption class="muted">
              {card ? t('The first card') : t('The first puzzle, as a player will see it')}
            </figcaption>
            {#if preview.board}
              <div class="panel"><Puzzle board={preview.board} secret={null} /></div>
            {:else}
              {@render card?.(first.text)}
            {/if}
          </figure>
          {@render children?.()}
        </div>
      {/if}
    </div>
  {/if}
</Source>

<style>
  .columns {
    --column: 20rem;
  }

  figure {
    margin: 0;
  }

  .panel {
    container-type: size;
    height: 10rem;
    padding: var(--space-2);
    border-width: 4px;
  }
</style>
