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
      outcome = 'Selected. Copy it from here.';
    }
  }

  const select = () => field?.select();
</script>

<div class={['copyable', { long: lines > 1 }]}>
  <label class="field">
    {label}
    {#if lines > 1}
      <textarea readonly rows={lines + 1} value={text} bind:this={field} onfocus={select}
      ></textarea>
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
    max-height: 45dvh;
    resize: none;
  }
</style>
