<!-- @component Hands some text to the phone's share sheet, or else shows it to be copied. -->
<script lang="ts">
  import { t, tc } from '../i18n';
  import Copyable from './Copyable.svelte';
  import Dialog from './Dialog.svelte';
  import Icon from './Icon.svelte';

  const { text, primary }: { text: string; primary?: boolean } = $props();

  let showing = $state(false);

  async function share() {
    try {
      await navigator.share({ text });
    } catch (error) {
      // Either there is no share sheet, or the player closed it and wants no more.
      showing = !(error instanceof DOMException && error.name === 'AbortError');
    }
  }
</script>

<button class={['button', { primary }]} onclick={share}>
  <Icon name="share" />{tc('button: share a result', 'Share')}
</button>

{#if showing}
  <Dialog title={t('Tell a friend')} onclose={() => (showing = false)}>
    <Copyable label={t('How it went, with nothing given away')} {text} />
    <button class="button quiet" onclick={() => (showing = false)}>
      {tc('button: close a dialog', 'Close')}
    </button>
  </Dialog>
{/if}
