<script lang="ts">
  import TextField from '$lib/ui/TextField.svelte';

  let { title = $bindable(), placeholder = '' }: { title: string; placeholder?: string } = $props();
</script>

<TextField
  label="Title, if you like"
  name="title"
  maxlength={80}
  spellcheck
  {placeholder}
  bind:value={title}
/>
