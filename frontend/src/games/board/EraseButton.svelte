<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';

  const { onclick }: { onclick: () => void } = $props();
</script>

<button type="button" class="button" aria-label="Erase" {onclick}><Icon name="erase" /></button>
