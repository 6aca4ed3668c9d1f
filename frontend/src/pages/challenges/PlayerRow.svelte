<!-- @component A row of results or standings. The player's own is marked. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    mine: boolean;
    /** It is out of its place, which is further down than the list has got. */
    apart?: boolean;
    before?: Snippet;
    name: Snippet;
    children: Snippet;
  }
  const { mine, apart = false, before, name, children }: Props = $props();
</script>

<tr class={{ mine, apart }}>
  {@render before?.()}
  <th scope="row">
    {@render name()}
    {#if mine}<span class="eyebrow">you</span>{/if}
  </th>
  {@render children()}
</tr>

<style>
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
