<!-- @component A list of things that the user owns, each with a button that gets rid of it. -->
<script lang="ts" generics="Item extends { id: string }">
  import { tick } from 'svelte';
  import Confirm from './Confirm.svelte';

  interface Props {
    items: Item[];
    describe: (item: Item) => { name: string; note: string; href?: string };
    verb: string;
    /** What getting rid of one will mean. */
    warning: string;
    remove: (item: Item) => Promise<unknown>;
    onremoved: () => unknown;
  }
  const { items, describe, verb, warning, remove, onremoved }: Props = $props();

  let list: HTMLElement;
  let toDelete = $state.raw<Item>();

  async function confirm(item: Item) {
    await remove(item);
    toDelete = undefined;
    await tick();
    // The button that had the focus is about to go.
    list.closest('section')?.querySelector('h2')?.focus();
    onremoved();
  }
</script>

<ul class="plain" bind:this={list}>
  {#each items as item (item.id)}
    {const { name, note, href } = $derived(describe(item))}
    <li>
      <div>
        {#if href}<a {href}>{name}</a>{:else}<b>{name}</b>{/if}
        <p class="muted">{note}</p>
      </div>
      <button class="button small" aria-label="{verb} {name}" onclick={() => (toDelete = item)}>
        {verb}
      </button>
    </li>
  {/each}
</ul>

{#if toDelete}
  {const item = $derived(toDelete)}
  <Confirm
    title="{verb} “{describe(item).name}”?"
    action="{verb} it"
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

  a,
  b {
    font-weight: 650;
  }
</style>
