<script lang="ts">
  import type { User } from '../../api/user.svelte';
  import { returnAddress } from '../../router.svelte';
  import HostMessage from '../../ui/HostMessage.svelte';

  const { user }: { user: User } = $props();
</script>

<HostMessage says="You are already in, {user.username}. I never forget a face.">
  <a class="button primary" href={returnAddress()}>
    {returnAddress() === '/' ? 'Play' : 'Carry on'}
  </a>
  <a class="button" href="/account">Your account</a>
</HostMessage>
