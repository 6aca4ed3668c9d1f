<!-- @component Says what went wrong, aloud too. It shows nothing while `error` is empty. -->
<script lang="ts">
  import { ApiError } from '../api/errors';
  import { t } from '../i18n';
  import Icon from './Icon.svelte';

  const { error }: { error: unknown } = $props();

  const message = $derived.by(() => {
    if (typeof error === 'string') return error;
    return error instanceof ApiError ? error.message : t('Something went wrong. Do try again.');
  });
</script>

{#if error}
  <p role="alert"><Icon name="warning" /><span>{message}</span></p>
{/if}

<style>
  p {
    display: flex;
    gap: var(--space-2);
    padding: var(--space-3);
    border: 1px solid var(--bad);
    border-radius: var(--radius);
    background: var(--card);
    color: var(--bad);
    font-weight: 550;
    line-height: 1.3;
  }

  span {
    min-width: 0;
  }
</style>
