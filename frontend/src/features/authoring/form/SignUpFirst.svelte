<!-- @component Sends a guest to sign up or log in, and back to this page. -->
<script lang="ts">
  import { sentences, t } from '$lib/i18n';
  import { signupIsOpen } from '$lib/identity/login';
  import { links } from '$lib/links';
  import { here } from '$lib/router.svelte';
  import Loader from '$lib/ui/Loader.svelte';

  const { why }: { why: string } = $props();
</script>

<div class="stack gap-3">
  <p>{sentences(why, t('You will come straight back here.'))}</p>
  <Loader load={signupIsOpen}>
    {#snippet children(open)}
      <p class="row">
        {#if open}<a class="button primary" href={links.signUp(here())}>{t('Sign up')}</a>{/if}
        <a class="button" href={links.logIn(here())}>{t('Log in')}</a>
      </p>
    {/snippet}
  </Loader>
</div>

<style>
  div {
    padding: var(--space-3);
    border: 1px solid var(--gold-shade);
    border-radius: var(--radius);
  }
</style>
