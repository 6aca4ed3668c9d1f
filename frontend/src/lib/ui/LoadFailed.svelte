<script lang="ts">
  import { t } from '../i18n';
  import { upgrade } from '../upgrade.svelte';
  import Loading from './Loading.svelte';
  import Page from './Page.svelte';
</script>

{#if upgrade.likely}
  <Loading />
{:else}
  <Page
    title={t('The door is stuck')}
    subtitle={t('This page did not arrive. The line may be down.')}
    narrow
  >
    <button class="button primary" onclick={() => location.reload()}>{t('Try again')}</button>
  </Page>
{/if}
