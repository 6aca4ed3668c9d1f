<!--
@component One of the API's lists, a page at a time. It starts again, empty, when state that `load` reads
changes, and keeps its height meanwhile, so that the page does not jump.
-->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n';
  import ErrorMessage from './ErrorMessage.svelte';
  import Loading from './Loading.svelte';

  interface List {
    items: Item[];
    next_cursor: string | null;
  }
  interface Props {
    load: (cursor?: string) => Promise<List>;
    /** What the host says of an empty list. */
    empty: string;
    more: string;
    children: Snippet<[Item[]]>;
  }
  const { load, empty, more, children }: Props = $props();

  let list = $state.raw<List>();
  let error = $state.raw<unknown>();
  let latest: Promise<List>;
  let height = $state(0);

  async function extend(earlier?: List) {
    const request = (latest = load(earlier?.next_cursor ?? undefined));
    try {
      const { items, next_cursor } = await request;
      if (request !== latest) return;
      list = { items: [...(earlier?.items ?? []), ...items], next_cursor };
      error = undefined;
      if (list.items.length === 0) height = 0;
    } catch (failure) {
      if (request !== latest) return;
      list = earlier;
      error = failure;
    }
  }

  export const reload = () => extend();

  $effect(() => {
    list = error = undefined;
    reload();
  });
</script>

{#if list?.items.length}
  <div class="stack" bind:clientHeight={height}>{@render children(list.items)}</div>
{:else if list}
  <p class="host centred soft">{empty}</p>
{:else if !error}
  <div style:min-height="{height}px"><Loading /></div>
{/if}
<ErrorMessage {error} />
{#if error || list?.next_cursor}
  <button class="button small" onclick={() => extend(list)}>{error ? t('Try again') : more}</button>
{/if}

<style>
  p {
    padding-block: var(--space-4);
  }

  button {
    justify-self: center;
  }
</style>
