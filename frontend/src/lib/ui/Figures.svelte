<!-- @component A row of numbers, each under its name. -->
<script lang="ts">
  import { number } from '../i18n';

  const { figures }: { figures: Record<string, number> } = $props();
</script>

<dl>
  {#each Object.entries(figures) as [name, amount] (name)}
    <div>
      <dt>{name}</dt>
      <dd>{number(amount)}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-around;
    gap: var(--space-2);
    padding-bottom: var(--space-2);
    border-bottom: 1px solid var(--line);
    text-align: center;
  }

  dd {
    font: 600 1.25rem var(--font-display);
  }
</style>
