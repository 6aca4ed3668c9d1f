<script lang="ts">
  import { fetchGroup } from '$lib/api/groups';
  import { listPacksWith } from '$lib/api/packs';
  import { t } from '$lib/i18n';
  import { address } from '$lib/router.svelte';
  import Loader from '$lib/ui/Loader.svelte';
  import Page from '$lib/ui/Page.svelte';
  import WaysToPlay from '$features/room/WaysToPlay.svelte';
  import SetupForm from './SetupForm.svelte';

  const [id, pack] = ['group', 'pack'].map((name) => address.searchParams.get(name) ?? undefined);
  const load = () => Promise.all([listPacksWith(pack ?? ''), id ? fetchGroup(id) : undefined]);
</script>

<Page
  title={t('The show')}
  subtitle={t('A wheel, money and vowels for sale, with one board for the room.')}
>
  <div class="panel stack">
    <WaysToPlay current="show" />
    <Loader {load}>
      {#snippet children([packs, group])}<SetupForm {packs} {pack} {group} />{/snippet}
    </Loader>
  </div>
  <p class="muted centred">
    {t('Put this page on a television, a laptop or a tablet. Nobody needs a phone, or an account.')}
  </p>
</Page>

<style>
  .panel {
    width: min(100%, 37rem);
    margin-inline: auto;
  }
</style>
