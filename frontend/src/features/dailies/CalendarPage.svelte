<script lang="ts">
  import { t, tc } from '$lib/i18n';
  import { loadUser } from '$lib/identity/user';
  import { links } from '$lib/links';
  import HostMessage from '$lib/ui/HostMessage.svelte';
  import Loader from '$lib/ui/Loader.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { supportedGames } from '$games/registry';
  import Calendar from './Calendar.svelte';

  // A calendar is a user's, and a visitor becomes a guest only by asking for one.
  let asked = $state(false);
</script>

<Page title={t('Your calendar')} narrow>
  <Loader load={() => Promise.all([supportedGames(), loadUser()])}>
    {#snippet children([games, user])}
      {#if user || asked}
        <Calendar {games} />
      {:else}
        <HostMessage
          says={t('A clean slate. Each daily puzzle that you play will be marked here.')}
        >
          <a class="button primary" href={links.home()}>{t('Today’s puzzles')}</a>
          <button class="button" onclick={() => (asked = true)}>
            {tc('button: play a past daily puzzle', 'Play a past one')}
          </button>
        </HostMessage>
      {/if}
    {/snippet}
  </Loader>
</Page>
