<!--
@component A modal dialog, open for as long as it is rendered: `{#if asking}<Dialog …>{/if}`.
Its first control takes the focus, so put the harmless one first.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
  }
  const { title, onclose, children }: Props = $props();
  const id = $props.id();

  function show(dialog: HTMLDialogElement) {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    // The browser hands the focus back when a dialog closes, but not when it is removed.
    return () => {
      if (document.activeElement === document.body) opener?.focus();
    };
  }
</script>

<dialog class="card" aria-labelledby={id} {onclose} {@attach show}>
  <div class="stack">
    <h2 {id}>{title}</h2>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: min(100% - 2rem, 26rem);
    border-color: var(--gold);
    color: var(--ink);
    animation: rise 160ms ease-out;
  }

  dialog::backdrop {
    background: #04100bb3;
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 0.75rem;
    }
  }
</style>
