<!-- @component Shows its content afresh after the player's midnight. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { atMidnight } from '$games/dailies';

  const { children }: { children: Snippet } = $props();

  let days = $state(0);
  onMount(() => atMidnight(() => days++));
</script>

{#key days}{@render children()}{/key}
