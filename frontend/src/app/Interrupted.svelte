<!-- @component Stands in for a page that needs a user, at its address, until there is one again. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Interruption } from '$lib/identity/current.svelte';
  import { forgetUser } from '$lib/identity/user';
  import { links } from '$lib/links';
  import { here } from '$lib/router.svelte';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import HostMessage from '$lib/ui/HostMessage.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { Task } from '$lib/ui/task.svelte';
  import { describeInterruption } from './interruptions';

  const { interruption }: { interruption: Interruption } = $props();
  const { title, says } = $derived(describeInterruption(interruption));
  const leaving = new Task();
</script>

<Page {title} narrow>
  <HostMessage {says}>
    {#if interruption.kind === 'cookies_blocked'}
      <button class="button primary" onclick={() => location.reload()}>{t('Try again')}</button>
    {:else}
      {#if interruption.kind === 'login_ended'}
        <a class="button primary" href={links.logIn(here())}>{t('Log in again')}</a>
      {:else if interruption.kind === 'signup_unanswered'}
        <a class="button primary" href={links.signUp(here())}>{t('Finish signing up')}</a>
      {/if}
      <button class="button" onclick={() => leaving.run(forgetUser)}>
        {t('Go on as a guest')}
      </button>
    {/if}
  </HostMessage>
  <ErrorMessage error={leaving.error} />
</Page>
