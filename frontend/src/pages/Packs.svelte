<script lang="ts">
  import { loadUser } from '../api/user.svelte';
  import Loader from '../ui/Loader.svelte';
  import Page from '../ui/Page.svelte';
  import AccountRequired from './accounts/AccountRequired.svelte';
  import OwnPacks from './packs/OwnPacks.svelte';
</script>

<Page
  title="Your phrases"
  subtitle="Bring a spelling list, or the family’s private jokes. You get a link that anybody can play."
>
  <Loader load={loadUser}>
    {#snippet children(user)}
      {#if user && !user.guest}
        <OwnPacks />
      {:else}
        <AccountRequired why="Your players need no accounts, but you do: packs are kept in them." />
      {/if}
    {/snippet}
  </Loader>
</Page>
