<script module lang="ts">
  // Losing the user mounts this page again, so the news has to be kept outside it.
  let justDeleted = false;
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { t, tc } from '$lib/i18n';
  import { forgetUser, loadUser } from '$lib/identity/user';
  import { links } from '$lib/links';
  import { navigate } from '$lib/router.svelte';
  import HostMessage from '$lib/ui/HostMessage.svelte';
  import Loader from '$lib/ui/Loader.svelte';
  import Page from '$lib/ui/Page.svelte';
  import AccountRequired from '$lib/identity/AccountRequired.svelte';
  import ExportAndDelete from './ExportAndDelete.svelte';
  import AccountCard from './AccountCard.svelte';
  import ChangePassword from './ChangePassword.svelte';
  import SecondDevice from './SecondDevice.svelte';
  import Tokens from './Tokens.svelte';

  let tokens: Tokens | undefined = $state();
  const deleted = justDeleted;
  onMount(() => void (justDeleted = false));

  async function showDeleted() {
    justDeleted = true;
    // As after a link, the new heading then takes the focus and is read out.
    navigate(links.account(), { replace: true });
    await forgetUser();
  }
</script>

{#if deleted}
  <Page title={tc('title: the account has been deleted', 'It is done')} narrow>
    <HostMessage says={t('Everything of yours is gone. Hello, stranger. Have we met?')}>
      <a class="button primary" href={links.home()}>{t('Back to the parlour')}</a>
    </HostMessage>
  </Page>
{:else}
  <Page title={t('Your account')} subtitle={t('The dull but necessary drawer of the bureau.')}>
    <Loader load={loadUser}>
      {#snippet children(user)}
        {#if user && !user.guest}
          <AccountCard {user} />
          <div class="columns">
            <ChangePassword username={user.username} onchanged={() => tokens?.reload()} />
            <Tokens bind:this={tokens} />
          </div>
        {:else}
          <AccountRequired
            why={t(
              'You are a guest, whom this browser remembers. An account keeps your games safe, on any device.',
            )}
          />
          {#if user}<SecondDevice />{/if}
        {/if}
        {#if user}<ExportAndDelete {user} ondeleted={showDeleted} />{/if}
      {/snippet}
    </Loader>
  </Page>
{/if}
