<script lang="ts">
  import { t } from '$lib/i18n';
  import TextField from '$lib/ui/TextField.svelte';

  let { title = $bindable(), placeholder = '' }: { title: string; placeholder?: string } = $props();
</script>

<TextField
  label={t('Title, if you like')}
  name="title"
  maxlength={80}
  spellcheck
  {placeholder}
  bind:value={title}
/>
