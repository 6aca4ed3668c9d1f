<script lang="ts">
  import { phraseLanguage } from '$lib/api/games';
  import { t } from '$lib/i18n';
  import { loadUser } from '$lib/identity/user';
  import Page from '$lib/ui/Page.svelte';
  import PageLoader from '$games/PageLoader.svelte';
  import AccountRequired from '$lib/identity/AccountRequired.svelte';
  import Editor from './Editor.svelte';
  import { fetchContents } from './packs';

  /** Without an id, a new pack is typed. */
  const { id }: { id?: string } = $props();

  async function load() {
    const hasAccount = (await loadUser())?.guest === false;
    const contents = hasAccount && id ? await fetchContents(id) : undefined;
    return { hasAccount, contents, language: await phraseLanguage() };
  }
</script>

<PageLoader {load}>
  {#snippet children({ hasAccount, contents, language })}
    {#if hasAccount}
      <Editor {contents} {language} />
    {:else}
      <Page title={t('Your phrases')}>
        <AccountRequired
          why={t('Your players need no accounts, but you do: packs are kept in them.')}
        />
      </Page>
    {/if}
  {/snippet}
</PageLoader>
