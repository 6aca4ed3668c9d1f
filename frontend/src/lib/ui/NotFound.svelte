<script lang="ts">
  import { t, tc } from '../i18n';
  import { links } from '../links';
  import Page from './Page.svelte';

  const {
    subtitle = t('A bold guess, but there is nothing at this address.'),
  }: { subtitle?: string } = $props();
</script>

<Page title={tc('title of a page that was not found', 'No such room')} {subtitle} narrow>
  <div class="panel stack">
    <p aria-hidden="true">
      <span class="piece">4</span><span class="piece">0</span><span class="piece">4</span>
    </p>
    <a class="button primary" href={links.home()}>{t('Back to the parlour')}</a>
  </div>
</Page>

<style>
  div {
    justify-items: center;
    gap: var(--space-5);
    padding-block: var(--space-6);
  }

  p {
    display: flex;
    gap: var(--space-2);
  }

  span {
    width: 4rem;
    font-size: 3rem;
    line-height: 5.25rem;
    rotate: -5deg;
  }

  span:nth-child(2) {
    rotate: 7deg;
  }
</style>
