<script lang="ts">
  import { t } from '$lib/i18n';
  import { current } from '$lib/identity/current.svelte';
  import WhoIsPlaying from '$lib/identity/WhoIsPlaying.svelte';
  import { links } from '$lib/links';
  import { here } from '$lib/router.svelte';
  import HostMessage from '$lib/ui/HostMessage.svelte';
  import Page from '$lib/ui/Page.svelte';
  import CodeForm from '$features/challenges/CodeForm.svelte';

  const { id }: { id: string } = $props();
</script>

<Page title={t('For its members only')} narrow>
  <HostMessage
    says={current.user?.seat === id
      ? t(
          'Your name has been taken off this list. If that is a mistake, do say so: nothing is lost.',
        )
      : t('You are not in this group, or it has gone. If you have a card or a code, type it here.')}
  >
    <CodeForm label={t('Your code')} main />
    {#if current.user?.guest !== false}<a class="button" href={links.logIn(here())}>
        {t('Log in')}
      </a>{/if}
    <a class="button" href={links.play()}>{t('Play something else')}</a>
  </HostMessage>
  <WhoIsPlaying />
</Page>
