<!-- @component Text to take away. Plain HTTP has no clipboard, so there it is selected instead. -->
<script lang="ts">
  import Icon from './Icon.svelte';

  const { label, text }: { label: string; text: string } = $props();
  const lines = $derived(text.split('\n').length);

  let field: HTMLInputElement | HTMLTextAreaElement | undefined = $state();
  let outcome = $state('');

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      outcome = 'Copied.';
    } catch {
      field?.focus();
      select();
      outcome = 'Selected. Copy it from here.';
    }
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
      <textarea readonly rows={lines} value={text} bind:this={field} {@attach fitText}></textarea>
    {:else}
      <input readonly value={text} bind:this={field} onfocus={select} />
    {/if}
  </label>
  <button type="button" class="button" onclick={copy}><Icon name="copy" />Copy</button>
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

  textarea {
    margin-block: var(--space-1);
    max-height: 45dvh;
    resize: none;
  }
</style>
