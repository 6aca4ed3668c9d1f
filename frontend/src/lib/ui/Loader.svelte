<!--
@component Shows what `load` brings, or why it failed, with a way to try again.
It loads again when state that `load` read before its first `await` changes.
-->
<script lang="ts" generics="Data">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n';
  import ErrorMessage from './ErrorMessage.svelte';
  import Loading from './Loading.svelte';

  const { load, children }: { load: () => Promise<Data>; children: Snippet<[Data]> } = $props();

  let loading = $derived(load());
</script>

{#await loading}
  <Loading />
{:then data}
  {@render children(data)}
{:catch error}
  <div class="stack">
    <ErrorMessage {error} />
    <button class="button" onclick={() => (loading = load())}>{t('Try again')}</button>
  </div>
{/await}
