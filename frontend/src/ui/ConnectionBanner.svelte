<script lang="ts">
  import { connection } from '../api/retry.svelte';
</script>

<div aria-live="polite">
  {#if connection.waiting}
    <p>Bad connection. Nothing is lost: still trying…</p>
  {/if}
</div>

<style>
  p {
    position: absolute;
    top: 100%;
    inset-inline: var(--space-2);
    width: fit-content;
    margin-inline: auto;
    padding: var(--space-2) var(--space-4);
    border-radius: var(--radius-large);
    background: var(--gold);
    box-shadow: var(--shadow);
    color: var(--charcoal);
    font-size: 0.875rem;
    font-weight: 650;
  }
</style>
