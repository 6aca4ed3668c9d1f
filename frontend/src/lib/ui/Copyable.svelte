<!-- @component Text to take away. Where it cannot be copied, it is left selected. -->
<script lang="ts">
  import { t, tc } from '../i18n';
  import Icon from './Icon.svelte';

  const { label, text }: { label: string; text: string } = $props();
  const lines = $derived(text.split('\n').length);

  let field: HTMLInputElement | HTMLTextAreaElement | undefined = $state();
  let button: HTMLElement | undefined = $state();
  let outcome = $state('');

  async function copy() {
    let copied = true;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      copied = copyFromField();
    }
    outcome = copied ? t('Copied.') : t('Selected. Copy it from here.');
  }

  /** Plain HTTP has no `navigator.clipboard`, but the older command works there. */
  function copyFromField() {
    field?.focus();
    select();
    const copied = document.execCommand('copy');
    if (copied) button?.focus();
    return copied;
  }

  const select = () => field?.select();

  /** Long lines wrap. It waits a frame, since a dialog has no size until it is shown. */
  function fitText(area: HTMLTextAreaElement) {
    const frame = requestAnimationFrame(() => {
      area.style.height = `${area.scrollHeight + area.offsetHeight - area.clientHeight}px`;
    });
    return () => cancelAnimationFrame(frame);
  }
</script>

<div class={['copyable', { long: lines > 1 }]}>
  <label class="field">
    {label}
    {#if lines > 1}
      <textarea
        readonly
        translate="no"
        rows={lines}
        value={text}
        bind:this={field}
        {@attach fitText}></textarea>
    {:else}
      <input readonly dir="auto" translate="no" value={text} bind:this={field} onfocus={select} />
    {/if}
  </label>
  <button type="button" class="button" onclick={copy} bind:this={button}>
    <Icon name="copy" />{tc('button: copy to the clipboard', 'Copy')}
  </button>
  <p class="muted" role="status">{outcome}</p>
</div>

<style>
  .copyable {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: var(--space-1) var(--space-2);
  }

  p,
  .long > * {
    grid-column: 1 / -1;
  }

  @media (max-width: 23rem) {
    .copyable {
      grid-template-columns: minmax(0, 1fr);
    }
  }

  textarea {
    margin-block: var(--space-1);
    max-height: 45dvh;
    resize: none;
  }
</style>
