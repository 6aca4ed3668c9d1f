<script lang="ts">
  import type { Schemas } from '$lib/api/client';
  import { t } from '$lib/i18n';
  import TextField from '$lib/ui/TextField.svelte';

  let { level, secret = $bindable() }: { level: Schemas['LevelInfo']; secret: string } = $props();
  const { low, high } = $derived(level.board as Schemas['NumberBoard']);
</script>

<TextField
  label={t('Your number')}
  note={t('From {low} to {high}.', { low, high })}
  name="secret"
  inputmode="numeric"
  required
  bind:value={secret}
/>
