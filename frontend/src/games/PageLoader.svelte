<!-- @component Fetches the subject of a page, or is the page that says why not. -->
<script lang="ts" generics="Data">
  import type { Snippet } from 'svelte';
  import { hasCode } from '$lib/api/errors';
  import LoadFailed from '$lib/ui/LoadFailed.svelte';
  import Loading from '$lib/ui/Loading.svelte';
  import NotFound from '$lib/ui/NotFound.svelte';
  import NoBoard from './NoBoard.svelte';
  import { NoBoardError } from './registry';

  interface Props {
    load: () => Promise<Data>;
    /** In place of the usual page for something that does not exist. */
    missing?: Snippet;
    children: Snippet<[Data]>;
  }
  const { load, missing, children }: Props = $props();
</script>

{#await load()}
  <Loading />
{:then data}
  {@render children(data)}
{:catch error}
  {#if hasCode(error, 'not_found')}
    {#if missing}{@render missing()}{:else}<NotFound subtitle={error.message} />{/if}
  {:else if error instanceof NoBoardError}<NoBoard />{:else}<LoadFailed />{/if}
{/await}
