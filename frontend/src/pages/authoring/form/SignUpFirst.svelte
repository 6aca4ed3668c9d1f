<!-- @component Sends a guest to sign up or log in, and back to this page. -->
<script lang="ts">
  import { returnHere } from '../../../router.svelte';
  import Loader from '../../../ui/Loader.svelte';
  import { signupIsOpen } from '../../accounts/login';

  const { why }: { why: string } = $props();
</script>

<div class="stack">
  <p>{why} You will come straight back here.</p>
  <Loader load={signupIsOpen}>
    {#snippet children(open)}
      <p class="row">
        {#if open}<a class="button primary" href="/signup{returnHere()}">Sign up</a>{/if}
        <a class="button" href="/login{returnHere()}">Log in</a>
      </p>
    {/snippet}
  </Loader>
</div>

<style>
  div {
    gap: var(--space-3);
    padding: var(--space-3);
    border: 1px solid var(--gold-shade);
    border-radius: var(--radius);
  }
</style>
