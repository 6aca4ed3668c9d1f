<!-- @component It lies in the header, so that it neither covers a board nor moves one under a finger. -->
<script lang="ts">
  import { connection } from '$lib/api/retry.svelte';
  import { t } from '$lib/i18n';
</script>

<div aria-live="polite">
  {#if connection.waiting}
    <p><span>{t('Bad connection.')}</span> <span>{t('Still trying…')}</span></p>
  {/if}
</div>

<style>
  p {
    position: absolute;
    top: calc(env(safe-area-inset-top) + var(--space-1));
    /* Between the logo and the switches. */
    inset-inline: 2.9rem 7.75rem;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    column-gap: 0.3em;
    max-width: 22rem;
    min-height: calc(var(--header-height) - 2 * var(--space-1));
    margin-inline: auto;
    padding-inline: var(--space-2);
    border-radius: var(--radius-large);
    background: var(--gold);
    color: var(--charcoal);
    font-size: 0.8125rem;
    font-weight: 650;
    line-height: 1.2;
    text-align: center;
  }
</style>
