<script lang="ts">
  import { fetchGroup } from '$lib/api/groups';
  import { phraseLanguages } from '$lib/api/games';
  import { t } from '$lib/i18n';
  import { address } from '$lib/router.svelte';
  import Loader from '$lib/ui/Loader.svelte';
  import Page from '$lib/ui/Page.svelte';
  import WaysToPlay from '$features/room/WaysToPlay.svelte';
  import SetupForm from './SetupForm.svelte';
  import { fetchShow } from './show.svelte';

  const [id, pack, after] = ['group', 'pack', 'follows'].map(
    (name) => address.searchParams.get(name) ?? undefined,
  );
  const load = () =>
    Promise.all([
      phraseLanguages(),
      id ? fetchGroup(id) : undefined,
      after ? fetchShow(after) : undefined,
    ]);
</script>

<Page
  title={t('The show')}
  subtitle={t('A wheel, money and vowels for sale, with one board for the room.')}
>
  <div class="panel stack">
    {#if !after}<WaysToPlay current="show" />{/if}
    <Loader {load}>
      {#snippet children([languages, group, follows])}<SetupForm
          {languages}
          {pack}
          {group}
          {follows}
        />{/snippet}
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
