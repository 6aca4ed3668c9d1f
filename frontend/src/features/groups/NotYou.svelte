<!-- @component For whoever came with a card: the other games, and handing the device on. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { handOver } from '$lib/identity/handover';
  import { links } from '$lib/links';
  import Form from '$lib/ui/Form.svelte';
</script>

<div class="row middle">
  <a class="button" href={links.play()}>{t('Play other games')}</a>
  <Form action={t('Not you?')} variant="plain" onsubmit={() => handOver({ page: links.join() })} />
</div>
