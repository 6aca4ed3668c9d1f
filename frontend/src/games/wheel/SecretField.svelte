<script lang="ts">
  import TextField from '$lib/ui/TextField.svelte';

  let { secret = $bindable() }: { secret: string } = $props();
</script>

<TextField
  label="Your phrase"
  note="A word or a few, in any language."
  name="secret"
  required
  bind:value={secret}
/>
