<script lang="ts">
  import { t } from '$lib/i18n';
  import { current } from '$lib/identity/current.svelte';
  import { loadUser } from '$lib/identity/user';
  import Icon from '$lib/ui/Icon.svelte';
  import Loader from '$lib/ui/Loader.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { supportedGames } from '$games/registry';
  import { listOwnGroups } from './form/audience';
  import NewChallenge from './form/NewChallenge.svelte';
  import OwnChallenges from './OwnChallenges.svelte';
</script>

<Page
  title={t('Set a challenge')}
  subtitle={t('One secret for a friend, or a week’s words for a class. I shall do the marking.')}
>
  <Loader load={() => Promise.all([supportedGames(), loadUser(), listOwnGroups()])}>
    {#snippet children([games, user, groups])}
      {#if user}<a class="button quiet small" href="#yours">
          {t('Your challenges')}<Icon name="down" />
        </a>{/if}
      <NewChallenge {games} {groups} />
      {#if current.user}<div id="yours"><OwnChallenges {games} /></div>{/if}
    {/snippet}
  </Loader>
</Page>

<style>
  a {
    justify-self: end;
    margin-block: calc(-1 * var(--space-4));
  }
</style>
