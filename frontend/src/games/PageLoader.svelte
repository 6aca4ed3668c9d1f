<!-- @component Fetches the subject of a page, or is the page that says why not. -->
<script lang="ts" generics="Data">
  import type { Snippet } from 'svelte';
  import { hasCode } from '$lib/api/errors';
  import LoadFailed from '$lib/ui/LoadFailed.svelte';
  import Loading from '$lib/ui/Loading.svelte';
  import NotFound from '$lib/ui/NotFound.svelte';
  import NoBoard from './NoBoard.svelte';
  import { NoBoardError } from './registry';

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
