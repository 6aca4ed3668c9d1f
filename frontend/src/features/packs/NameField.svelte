<script lang="ts">
  import TextField from '$lib/ui/TextField.svelte';

  let { name = $bindable(), note = '' }: { name: string; note?: string } = $props();
</script>

<TextField
  label="Name of the pack"
  note="Players will see it. {note}"
  name="name"
  maxlength={80}
  bind:value={name}
/>
