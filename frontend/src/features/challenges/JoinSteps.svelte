<!-- @component Where to go and what to type, as large as its container allows. -->
<script lang="ts">
  import { sharedAddress } from '$lib/api/server.svelte';
  import { rich, t } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
  import { links } from '$lib/links';

  const { code }: { code: string | null } = $props();
</script>

<div>
  <p>
    <Rich
      text={code
        ? rich('Go to <address></address> and type this code')
        : rich('Go to <address></address> and type the code on your card')}
    >
      {#snippet address()}<b dir="ltr" translate="no">
          {sharedAddress.host}<wbr />{links.join()}
        </b>{/snippet}
    </Rich>
  </p>
  {#if code}
    <p
      class="code"
      role="img"
      dir="ltr"
      aria-label={t('The code: {code}', { code: [...code].join(' ') })}
    >
      {#each code as character, index (index)}<span class="piece" translate="no">
          {character}
        </span>{/each}
    </p>
  {/if}
</div>

<style>
  div {
    container-type: inline-size;
    text-align: center;
  }

  p {
    font-size: max(1rem, 4.4cqw);
    line-height: 1.3;
  }

  b {
    display: block;
    color: var(--accent);
    font-size: max(1.25rem, 7cqw);
  }

  .code {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 1.5cqw;
    margin-top: 3cqw;
  }

  span {
    font: 700 12.5cqw / 1.5 var(--font-text);
  }
</style>
