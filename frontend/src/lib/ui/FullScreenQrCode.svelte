<!-- @component A link and its QR code over the whole window, and nothing else: for a projector. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t, tc } from '../i18n';
  import Icon from './Icon.svelte';
  import QrCode from './QrCode.svelte';

  interface Props {
    title: string;
    link: string;
    /** What to show in place of the link's own text. */
    children?: Snippet;
  }
  const { title, link, children }: Props = $props();
  const id = $props.id();
  // For whoever must type it, a line breaks between the parts of the link and not inside its id.
  const parts = $derived(link.split(/(?=[/?])/));

  let dialog: HTMLDialogElement;
</script>

<button class="button" onclick={() => dialog.showModal()}>{t('Show on the big screen')}</button>

<dialog class="panel" aria-labelledby={id} bind:this={dialog}>
  <button class="button quiet" onclick={() => dialog.close()}>
    <Icon name="close" />{tc('button: close a dialog', 'Close')}
  </button>
  <div class={['code', { smaller: children }]}><QrCode text={link} /></div>
  <div class="words stack">
    <h2 {id}>{title}</h2>
    {#if children}{@render children()}{:else}
      <p class="host">{t('Point a camera at it, and you are in.')}</p>
      <p class="link" dir="ltr" translate="no">
        {#each parts as part, index (index)}{part}<wbr />{/each}
      </p>
    {/if}
  </div>
</dialog>

<style>
  dialog {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: 3.5rem 4vw;
    border-radius: 0;
    place-content: safe center;
    place-items: center;
    gap: 4vmin;
    text-align: center;
  }

  dialog[open] {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  dialog button {
    position: absolute;
    top: var(--space-2);
    inset-inline-end: var(--space-2);
  }

  .code {
    width: min(84vw, 55vh);
  }

  .smaller {
    width: min(70vw, 36vh);
  }

  .words {
    gap: 2.5vmin;
    width: 100%;
  }

  h2 {
    font-size: max(1.5rem, 6.5vmin);
  }

  p {
    font-size: max(1rem, 3.4vmin);
  }

  .link {
    color: var(--accent);
    font:
      600 max(1rem, 3.2vmin) ui-monospace,
      monospace;
    overflow-wrap: anywhere;
  }

  @media (orientation: landscape) {
    dialog[open] {
      grid-template-columns: auto minmax(0, 1fr);
      padding-block: 0;
    }

    .code {
      width: min(84vh, 52vw);
    }

    .smaller {
      width: min(76vh, 36vw);
    }
  }
</style>
