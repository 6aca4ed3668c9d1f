<script lang="ts">
  import { t } from '$lib/i18n';
  import { loadUser } from '$lib/identity/user';
  import Loader from '$lib/ui/Loader.svelte';
  import Page from '$lib/ui/Page.svelte';
  import AccountRequired from '$lib/identity/AccountRequired.svelte';
  import OwnPacks from './OwnPacks.svelte';
</script>

<Page
  title={t('Your phrases')}
  subtitle={t(
    'Bring a spelling list, or the family’s private jokes. You get a link that anybody can play.',
  )}
>
  <Loader load={loadUser}>
    {#snippet children(user)}
      {#if user && !user.guest}
        <OwnPacks />
      {:else}
        <AccountRequired
          why={t('Your players need no accounts, but you do: packs are kept in them.')}
        />
      {/if}
    {/snippet}
  </Loader>
</Page>
