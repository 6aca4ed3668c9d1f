<!-- @component A list of things that the user owns, each with a button that gets rid of it. -->
<script lang="ts" generics="Item">
  import { tick } from 'svelte';
  import { t, tc } from '../i18n';
  import Confirm from './Confirm.svelte';
  import Paged from './Paged.svelte';

  interface Props {
    load: (cursor?: string) => Promise<{ items: Item[]; next_cursor: string | null }>;
    empty: string;
    more: string;
    describe: (item: Item) => { name: string; note: string; href?: string };
    /** For a list whose things are not said to be deleted. */
    wording?: (name: string) => Record<'verb' | 'spoken' | 'question' | 'action', string>;
    /** What getting rid of one will mean. */
    warning: string;
    remove: (item: Item) => Promise<unknown>;
  }
  const deletion = (name: string) => ({
    verb: tc('button', 'Delete'),
    spoken: t('Delete {name}', { name }),
    question: t('Delete “{name}”?', { name }),
    action: t('Delete it'),
  });
  const { describe, wording = deletion, warning, remove, ...paging }: Props = $props();

  let list: HTMLElement | undefined = $state();
  let paged: { reload(): void };
  export const reload = () => paged.reload();
  let toDelete = $state.raw<Item>();

  async function confirm(item: Item) {
    await remove(item);
    toDelete = undefined;
    await tick();
    // The button that had the focus is about to go.
    list?.closest('section')?.querySelector('h2')?.focus();
    reload();
  }
</script>

<Paged {...paging} bind:this={paged}>
  {#snippet children(items)}
    <ul class="plain" bind:this={list}>
      {#each items as item (item)}
        {const { name, note, href } = $derived(describe(item))}
        {const { verb, spoken } = $derived(wording(name))}
        <li>
          <div>
            {#if href}<a {href}>{name}</a>{:else}<b>{name}</b>{/if}
            <p class="muted">{note}</p>
          </div>
          <button class="button small" aria-label={spoken} onclick={() => (toDelete = item)}>
            {verb}
          </button>
        </li>
      {/each}
    </ul>
  {/snippet}
</Paged>

{#if toDelete}
  {const item = $derived(toDelete)}
  {const { question, action } = $derived(wording(describe(item).name))}
  <Confirm
    title={question}
    {action}
    onconfirm={() => confirm(item)}
    onclose={() => (toDelete = undefined)}
  >
    <p>{warning}</p>
  </Confirm>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-3);
    padding-block: var(--space-3);
    border-top: 1px solid var(--line);
  }

  li:last-child {
    padding-bottom: 0;
  }

  a {
    font-weight: 650;
  }
</style>
