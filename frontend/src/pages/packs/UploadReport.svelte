<!-- @component What the house made of an upload: what it read, what it skipped, what it guessed. -->
<script lang="ts">
  import type { Schemas } from '../../api/client';
  import Warning from '../../ui/Warning.svelte';
  import { count } from '../../ui/words';
  import Phrases from './Phrases.svelte';

  const { pack }: { pack: Schemas['UploadedPack'] } = $props();
  const FEW = 5;
</script>

<p class="host" tabindex="-1" {@attach (summary) => summary.focus()}>
  I read {count(pack.size, 'phrase')} into “{pack.name}”.
  {pack.skipped.length ? 'Not every line made it.' : 'Nothing was skipped.'}
</p>
{#each pack.warnings as warning, index (index)}<Warning>{warning}</Warning>{/each}
<Phrases id={pack.id} preview />
{#if pack.skipped.length}
  <details open={pack.skipped.length <= FEW}>
    <summary>Skipped: {count(pack.skipped.length, 'line')}</summary>
    <table>
      <thead>
        <tr><th scope="col" class="numeric">Line</th><th scope="col">Why</th></tr>
      </thead>
      <tbody>
        {#each pack.skipped as { line, reason }, index (index)}
          <tr><th scope="row" class="numeric">{line}</th><td>{reason}</td></tr>
        {/each}
      </tbody>
    </table>
  </details>
{/if}

<style>
  p {
    outline: none;
  }

  th.numeric {
    width: 3rem;
    padding-inline: 0 var(--space-3);
  }
</style>
