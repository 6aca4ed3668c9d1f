<!-- @component The time to the next dailies, by the server's clock. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { serverNow } from '$lib/api/server.svelte';
  import { rich } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
  import { hoursAndMinutes } from '$lib/ui/dates';

  const { to }: { to: number } = $props();

  let now = $state(serverNow());
  const minutes = $derived(Math.max(1, Math.ceil((to - now) / 60_000)));

  onMount(() => {
    const timer = setInterval(() => (now = serverNow()), 1000);
    return () => clearInterval(timer);
  });
</script>

<span>
  <Rich text={rich('New puzzles in <b>{time}</b>', { time: hoursAndMinutes(minutes) })} />
</span>
