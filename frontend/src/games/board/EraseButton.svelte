<script lang="ts">
  import { tc } from '$lib/i18n';
  import Icon from '$lib/ui/Icon.svelte';

  const { onclick }: { onclick: () => void } = $props();
</script>

<button type="button" class="button" aria-label={tc('button: backspace', 'Erase')} {onclick}>
  <Icon name="erase" />
</button>
