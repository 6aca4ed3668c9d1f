<!-- @component On localhost: says if its links work on no other device, or offers other addresses. -->
<script lang="ts">
  import { sharedAddress } from '../api/server.svelte';
  import { rich, t } from '../i18n';
  import Rich from '../i18n/Rich.svelte';
  import Warning from './Warning.svelte';

  const offered = $derived(sharedAddress.offered ?? []);
</script>

{#if sharedAddress.worksOnlyHere}
  <Warning>
    <Rich
      text={rich(
        'This address works only on this computer. For other devices, open this page by the computer’s network address. Without a proxy in front, start Parlour again with <command></command> and reload.',
      )}
    >
      {#snippet command()}<code dir="ltr">parlour serve --host 0.0.0.0</code>{/snippet}
    </Rich>
  </Warning>
{:else if offered.length > 1}
  <label class="row middle">
    <span class="muted">{t('Not opening on a phone? Try another address')}</span>
    <select dir="ltr" bind:value={sharedAddress.origin}>
      {#each offered as origin (origin)}<option>{origin}</option>{/each}
    </select>
  </label>
{/if}

<style>
  code {
    display: inline-block;
  }

  label {
    gap: var(--space-1) var(--space-2);
  }

  select {
    width: auto;
    min-height: 2rem;
    padding-block: 0;
    font-size: 0.875rem;
  }
</style>
