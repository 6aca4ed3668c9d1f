<script lang="ts">
  import { t } from '$lib/i18n';
  import TextField from '$lib/ui/TextField.svelte';

  let { secret = $bindable() }: { secret: string } = $props();
</script>

<TextField
  label={t('Your phrase')}
  note={t('A word or a few, in any language.')}
  name="secret"
  dir="auto"
  required
  bind:value={secret}
/>
