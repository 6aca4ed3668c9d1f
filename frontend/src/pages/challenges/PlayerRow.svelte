<!-- @component A row of results or standings. The player's own is marked. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    mine: boolean;
    /** It is out of its place, which is further down than the list has got. */
    apart?: boolean;
    seenBefore: boolean;
    before?: Snippet;
    name: Snippet;
    children: Snippet;
  }
  const { mine, apart = false, seenBefore, before, name, children }: Props = $props();
</script>

<tr class={{ mine, apart }}>
  {@render before?.()}
  <th scope="row">
    {@render name()}
    {#if mine}<span class="eyebrow">you</span>{/if}
    {#if seenBefore}<small>Answer already shown on their device</small>{/if}
  </th>
  {@render children()}
</tr>

<style>
  small {
    display: block;
    color: var(--ink-soft);
    font-weight: 400;
  }

  th {
    width: 60%;
    font-weight: 650;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .eyebrow {
    white-space: nowrap;
  }

  .mine {
    background: color-mix(in srgb, var(--gold) 20%, var(--card));
    box-shadow: inset 3px 0 var(--gold);
  }

  .apart {
    border-top: 3px dotted var(--gold-shade);
  }
</style>
