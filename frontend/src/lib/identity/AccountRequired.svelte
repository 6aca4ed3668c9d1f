<!-- @component Sends a guest to sign up or log in, and back to this page afterwards. -->
<script lang="ts">
  import { sentences, tc } from '../i18n';
  import { links } from '../links';
  import { here } from '../router.svelte';
  import HostMessage from '../ui/HostMessage.svelte';
  import Loader from '../ui/Loader.svelte';
  import { signupIsOpen } from './login';

  const { why }: { why: string } = $props();
  const next = here();
</script>

<Loader load={signupIsOpen}>
  {#snippet children(open)}
    <HostMessage
      says={sentences(
        why,
        !open && tc('said of accounts', 'Here they are given out by whoever runs the server.'),
      )}
    >
      {#if open}<a class="button primary" href={links.signUp(next)}>
          {tc('button or title', 'Sign up')}
        </a>{/if}
      <a class="button" href={links.logIn(next)}>{tc('button or title', 'Log in')}</a>
    </HostMessage>
  {/snippet}
</Loader>
