<!-- @component Goes to another address in place of this one. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { navigate } from '../router.svelte';

  const { to }: { to: string } = $props();

  onMount(() => navigate(to, { replace: true }));
</script>
