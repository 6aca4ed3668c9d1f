<!-- @component A bar chart that is its own table, so that it reads the same aloud. -->
<script lang="ts">
  import { t, tc } from '$lib/i18n';

  const { wins, heading }: { wins: Record<string, number>; heading: string } = $props();

  const used = $derived(Object.keys(wins).map(Number));
  const fewest = $derived(Math.min(...used));
  const rows = $derived(Math.max(...used) - fewest + 1);
  const longest = $derived(Math.max(...Object.values(wins)));
</script>

<table>
  <caption class="visually-hidden">{t('Wins, by the tries that they took')}</caption>
  <thead>
    <tr>
      <th scope="col">{heading}</th><th scope="col">{tc('column: number of games won', 'Wins')}</th>
    </tr>
  </thead>
  <tbody>
    {#each { length: rows }, row}
      {const amount = $derived(wins[fewest + row] ?? 0)}
      <tr>
        <th scope="row">{fewest + row}</th>
        <td>
          <span class={{ top: amount === longest }} style:--share={amount / longest}></span>{amount}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    font-size: 0.875rem;
  }

  tbody tr {
    border: 0;
  }

  th,
  td {
    padding: 2px 0;
  }

  th:first-child {
    width: 4rem;
    padding-inline-end: var(--space-3);
    text-align: end;
  }

  td {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding-block: 2px;
    border-inline-start: 1px solid var(--ink-soft);
  }

  span {
    width: calc(var(--share) * (100% - 3rem));
    height: 1.1rem;
    border-start-end-radius: 4px;
    border-end-end-radius: 4px;
    background: var(--good);
    transform-origin: left;
    animation: grow 500ms ease-out;
    forced-color-adjust: none;
  }

  :global([dir='rtl']) span {
    transform-origin: right;
  }

  .top {
    background: linear-gradient(#fff4, #fff0) var(--gold);
    box-shadow: inset 0 0 0 1px var(--gold-shade);
  }

  @keyframes grow {
    from {
      scale: 0 1;
    }
  }
</style>
