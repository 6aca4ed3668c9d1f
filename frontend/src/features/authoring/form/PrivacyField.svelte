<script lang="ts">
  import Checkbox from '$lib/ui/Checkbox.svelte';

  let { isPrivate = $bindable() }: { isPrivate: boolean } = $props();
</script>

<Checkbox
  label="Players see the standings"
  note="Everybody’s name and points. Otherwise each sees only their own."
  bind:checked={() => !isPrivate, (open) => (isPrivate = !open)}
/>
