<!-- @component Stands in for a game that is missing or somebody else's, as Back finds on a shared device. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import WhoIsPlaying from '$lib/identity/WhoIsPlaying.svelte';
  import { links } from '$lib/links';
  import HostMessage from '$lib/ui/HostMessage.svelte';
  import Page from '$lib/ui/Page.svelte';
</script>

<Page title={t('No such room')} narrow>
  <HostMessage
    says={t(
      'You have no game at this address. A game opens only for the one who plays it. If you have a new card, type its code.',
    )}
  >
    <a class="button primary" href={links.home()}>{t('Back to the parlour')}</a>
    <a class="button" href={links.join()}>{t('Type my code')}</a>
  </HostMessage>
  <WhoIsPlaying />
</Page>
