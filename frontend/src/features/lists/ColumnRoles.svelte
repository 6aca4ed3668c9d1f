<!-- @component What each column is for, and whether lines are cut into columns at all. -->
<script lang="ts">
  import { t, tc } from '$lib/i18n';
  import Choice from '$lib/ui/Choice.svelte';
  import Warning from '$lib/ui/Warning.svelte';
  import { giveRole, playEveryColumn, swapSides, wordColumns } from './choices';
  import type { Choices, Preview, Role } from './choices';
  import type { List } from './list.svelte';

  const { list, preview }: { list: List; preview: Preview } = $props();

  const ROLES = {
    phrases: {
      main: tc('use this line or column as phrases to guess', 'Play'),
      clue: tc('shown with a phrase, to help', 'Clue'),
      category: tc('of a phrase', 'Category'),
      none: tc('do not use this line or column', 'Leave out'),
    },
    names: {
      main: tc('a person’s name', 'Name'),
      none: tc('do not use this line or column', 'Leave out'),
    },
  };
  const { kind } = $derived(list);
  const options = $derived(Object.entries(ROLES[kind]).map(([value, text]) => ({ value, text })));

  const { columns, main_columns: main, lines_split } = $derived(preview);
  const mustAsk = $derived(preview.columns_in_doubt && kind === 'phrases');
  const sides = $derived(wordColumns(preview).length);
  const others = $derived(columns.filter((each) => !each.has_words && each.role === 'none'));
  const canSwap = $derived(
    kind === 'names' ? main.length === 2 : sides === 2 && main.length === 1 && !mustAsk,
  );

  function split(split_lines: boolean) {
    const { sheet, encoding } = list.kept.choices;
    list.kept.choices = { sheet, encoding, split_lines };
  }
</script>

{#snippet roles(shown: Preview['columns'])}
  <ul class="stack gap-2">
    {#each shown as { column, header, cells, role } (column)}
      {const name = $derived(header || t('Column {column}', { column }))}
      <li class="row gap-1">
        <p class="ellipsis">
          <b><bdi>{name}</bdi></b> <bdi class="muted">{cells.join(' · ')}</bdi>
        </p>
        <Choice
          label={name}
          {options}
          bind:value={
            () => (mustAsk ? '' : role),
            (given) => list.settle(giveRole(kind, preview, column, given as Role))
          }
        />
      </li>
    {/each}
  </ul>
{/snippet}

{#snippet action(text: string, choices: () => Choices)}
  <button type="button" class="button small" onclick={() => list.settle(choices())}>{text}</button>
{/snippet}

{#if preview.columns_in_doubt && kind === 'names'}
  <Warning>{t('I am not sure where the names are. Check the columns.')}</Warning>
{/if}
{#if columns.length > 1}
  {@render roles(columns.filter((each) => !others.includes(each)))}
  {#if others.length}
    <details>
      <summary>{t('Left out: numbers, addresses and the like')}</summary>
      {@render roles(others)}
    </details>
  {/if}
{/if}
{#if sides > 1 || lines_split !== null}
  <div class="row gap-1">
    {#if canSwap}{@render action(tc('button: exchange two columns', 'Swap the sides'), () =>
        swapSides(kind, preview),
      )}{/if}
    {#if kind === 'phrases' && main.length < sides}
      {@render action(t('Play every column'), () => playEveryColumn(preview))}
    {/if}
    {#if lines_split !== null}
      <button type="button" class="button small" onclick={() => split(!lines_split)}>
        {lines_split ? t('Keep each line whole') : t('Cut the lines apart')}
      </button>
    {/if}
  </div>
{/if}

<style>
  p {
    flex: 1 1 8rem;
  }

  li > :global(.choice) {
    flex: 1 0 auto;
    max-width: 100%;
  }

  li > :global(.choice:has(:nth-child(4))) {
    min-width: min(100%, 16rem);
  }

  summary {
    padding-block: var(--space-1);
    font-size: 0.875rem;
  }
</style>
