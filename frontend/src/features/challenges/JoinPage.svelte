<script module lang="ts">
  // A new address mounts this page again, so the code has to be kept outside it.
  let codeFromLink: string | undefined;
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '$lib/i18n';
  import WhoIsPlaying from '$lib/identity/WhoIsPlaying.svelte';
  import { links } from '$lib/links';
  import { navigate } from '$lib/router.svelte';
  import HostMessage from '$lib/ui/HostMessage.svelte';
  import Page from '$lib/ui/Page.svelte';
  import CodeForm from './CodeForm.svelte';

  const { code }: { code?: string } = $props();
  const arrivedWith = codeFromLink;

  // A personal code is a password, so it leaves the history before anything else happens.
  onMount(() => {
    codeFromLink = code;
    if (code) navigate(links.join(), { replace: true });
  });
</script>

{#if !code}
  <Page title={t('Have a code?')} narrow>
    <HostMessage
      says={t('It may be on the big screen, or on a card with your name. No account needed.')}
    >
      <CodeForm label={t('Your code')} code={arrivedWith} main />
    </HostMessage>
    <WhoIsPlaying page={links.home()} />
  </Page>
{/if}
