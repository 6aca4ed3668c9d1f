<!-- @component The time to the next dailies, by the server's clock. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { serverNow } from '../../api/server.svelte';

  const { to }: { to: number } = $props();

  let now = $state(serverNow());
  const minutes = $derived(Math.max(1, Math.ceil((to - now) / 60_000)));

  onMount(() => {
    const timer = setInterval(() => (now = serverNow()), 1000);
    return () => clearInterval(timer);
  });
</script>

<span>
  New puzzles in <b>{minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : ''}{minutes % 60} min</b>
</span>
