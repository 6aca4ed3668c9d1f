<!-- @component Asks an author who could still play, before the report gives the answers away. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { links } from '$lib/links';
  import Dialog from '$lib/ui/Dialog.svelte';

  const { id, onshow, onclose }: { id: string; onshow: () => void; onclose: () => void } = $props();
</script>

<Dialog title={t('This shows the answers')} {onclose}>
  <p>{t('Once you have seen them, you take no place if you play.')}</p>
  <a class="button primary" href={links.challenge(id)}>{t('Play first')}</a>
  <button class="button" onclick={onshow}>{t('Show the answers')}</button>
  <button class="button quiet" onclick={onclose}>{t('Cancel')}</button>
</Dialog>
