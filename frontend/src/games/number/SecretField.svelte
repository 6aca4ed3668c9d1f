<script lang="ts">
  import type { Schemas } from '$lib/api/client';
  import TextField from '$lib/ui/TextField.svelte';

  let { level, secret = $bindable() }: { level: Schemas['LevelInfo']; secret: string } = $props();
  const { low, high } = $derived(level.board as Schemas['NumberBoard']);
</script>

<TextField
  label="Your number"
  note="From {low} to {high}."
  name="secret"
  inputmode="numeric"
  required
  bind:value={secret}
/>
