<script lang="ts">
  import { sentences, t, tc } from '$lib/i18n';
  import TextField from '$lib/ui/TextField.svelte';

  let { name = $bindable(), note = '' }: { name: string; note?: string } = $props();
</script>

<TextField
  label={t('Name of the pack')}
  note={sentences(tc('it: the name of a pack', 'Players will see it.'), note)}
  name="name"
  maxlength={80}
  bind:value={name}
/>
