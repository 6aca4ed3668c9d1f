<!-- @component Fetches the subject of a page, or is the page that says why not. -->
<script lang="ts" generics="Data">
  import type { Snippet } from 'svelte';
  import { hasCode } from '../api/client';
  import NoBoard from '../games/NoBoard.svelte';
  import { NoBoardError } from '../games/registry';
  import NotFound from './NotFound.svelte';
  import LoadFailed from './LoadFailed.svelte';
  import Loading from './Loading.svelte';

  const { load, children }: { load: () => Promise<Data>; children: Snippet<[Data]> } = $props();
</script>

{#await load()}
  <Loading />
{:then data}
  {@render children(data)}
{:catch error}
  {#if hasCode(error, 'not_found')}<NotFound
      subtitle={error.message}
    />{:else if error instanceof NoBoardError}<NoBoard />{:else}<LoadFailed />{/if}
{/await}
