<script lang="ts">
  import { t } from '$lib/i18n';
  import Checkbox from '$lib/ui/Checkbox.svelte';

  let { query = $bindable() }: { query: string } = $props();
  const GENTLE = '?picture=gentle';

  // Whoever came by a gentle link passes a gentle link on.
  if (new URLSearchParams(location.search).get('picture') === 'gentle') query = GENTLE;
</script>

<Checkbox
  label={t('Use the gentler picture')}
  note={t('Whoever opens the link gets balloons in place of the gallows.')}
  bind:checked={() => query === GENTLE, (gentle) => (query = gentle ? GENTLE : '')}
/>
