<script lang="ts">
  import type { User } from '$lib/identity/current.svelte';
  import { links } from '$lib/links';
  import { nextPage } from '$lib/router.svelte';
  import HostMessage from '$lib/ui/HostMessage.svelte';

  const { user }: { user: User } = $props();
</script>

<HostMessage says="You are already in, {user.username}. I never forget a face.">
  <a class="button primary" href={nextPage() ?? links.home()}>
    {nextPage() ? 'Carry on' : 'Play'}
  </a>
  <a class="button" href={links.account()}>Your account</a>
</HostMessage>
