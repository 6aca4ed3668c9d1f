<script lang="ts">
  import { t } from '$lib/i18n';
  import Checkbox from '$lib/ui/Checkbox.svelte';

  let { isPrivate = $bindable() }: { isPrivate: boolean } = $props();
</script>

<Checkbox
  label={t('Players see the standings')}
  note={t('Everybody’s name and points. Otherwise each sees only their own.')}
  bind:checked={() => !isPrivate, (open) => (isPrivate = !open)}
/>
