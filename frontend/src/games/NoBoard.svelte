<script lang="ts">
  import { rich, t } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
  import { links } from '$lib/links';
  import Page from '$lib/ui/Page.svelte';
</script>

<Page
  title={t('No board for this one')}
  subtitle={t('The house plays this game, but not in the browser.')}
  narrow
>
  <p>
    <Rich text={rich('A program can play it through <link>the API</link>.')}>
      {#snippet link(text)}<a href={links.docs()}>{text}</a>{/snippet}
    </Rich>
  </p>
  <a class="button primary" href={links.home()}>{t('Back to the parlour')}</a>
</Page>
