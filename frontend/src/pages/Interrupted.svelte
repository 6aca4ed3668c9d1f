<!-- @component Stands in for a page that needs a user, at its address, until there is one again. -->
<script lang="ts">
  import type { Interruption } from '../api/identity.svelte';
  import { forgetUser } from '../api/user.svelte';
  import { returnHere } from '../router.svelte';
  import ErrorMessage from '../ui/ErrorMessage.svelte';
  import HostMessage from '../ui/HostMessage.svelte';
  import { describeInterruption } from '../ui/interruptions';
  import Page from '../ui/Page.svelte';
  import { Task } from '../ui/task.svelte';

  const { interruption }: { interruption: Interruption } = $props();
  const { title, says } = $derived(describeInterruption(interruption));
  const leaving = new Task();
</script>

<Page {title} narrow>
  <HostMessage {says}>
    {#if interruption.kind === 'cookies_blocked'}
      <button class="button primary" onclick={() => location.reload()}>Try again</button>
    {:else}
      {#if interruption.kind === 'login_ended'}
        <a class="button primary" href="/login{returnHere()}">Log in again</a>
      {:else if interruption.kind === 'signup_unanswered'}
        <a class="button primary" href="/signup{returnHere()}">Finish signing up</a>
      {/if}
      <button class="button" onclick={() => leaving.run(forgetUser)}>Go on as a guest</button>
    {/if}
  </HostMessage>
  <ErrorMessage error={leaving.error} />
</Page>
