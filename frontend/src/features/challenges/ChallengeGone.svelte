<script lang="ts">
  import { t } from '$lib/i18n';
  import { links } from '$lib/links';
  import HostMessage from '$lib/ui/HostMessage.svelte';
  import Page from '$lib/ui/Page.svelte';
</script>

<Page title={t('This challenge has gone')} narrow>
  <HostMessage
    says={t(
      'Whoever set it has put it away, or the link is not quite right. It is nothing that you did.',
    )}
  >
    <a class="button primary" href={links.join()}>{t('I have another code')}</a>
    <a class="button" href={links.home()}>{t('Back to the parlour')}</a>
  </HostMessage>
</Page>
