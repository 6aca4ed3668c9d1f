<!-- @component The field narrowing. The chart is drawn inside its own table, a bar to a row. -->
<script lang="ts">
  import { number, t, tc } from '$lib/i18n';
  import type { Narrowing } from '$games/interface';

  const { narrowing }: { narrowing: Narrowing } = $props();
  const { measure, scale, steps } = $derived(narrowing);

  const size = (amount: number) => (scale === 'logarithmic' ? Math.log(amount) : amount);
  const widest = $derived(size(steps[0]?.amount ?? 1) || 1);
</script>

<table>
  <caption class="centred">
    <span class="eyebrow">{measure}</span>
    {#if scale === 'logarithmic'}<span class="muted">{t('(log scale)')}</span>{/if}
  </caption>
  <thead class="visually-hidden">
    <tr>
      <th scope="col">{tc('column: after which turn', 'After')}</th><th scope="col">{measure}</th>
    </tr>
  </thead>
  <tbody>
    {#each steps as { label, amount }, index (index)}
      <tr>
        <th scope="row">{label}</th>
        <td>
          <div>
            <i style:width="{(size(amount) / widest) * 100}%"></i>
            <span style:min-width="{number(steps[0]!.amount).length}ch">
              {number(amount)}
            </span>
          </div>
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  tr {
    border: 0;
  }

  th,
  td {
    padding: 2px 0;
    font-size: 0.875rem;
  }

  th {
    width: 3.75rem;
    color: var(--ink-soft);
    font-weight: 400;
  }

  div {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: var(--space-2);
    font-weight: 650;
    text-align: end;
  }

  i {
    justify-self: center;
    min-width: 3px;
    height: 1.15rem;
    border-radius: 3px;
    background: linear-gradient(#fff5, #fff0) var(--gold);
    animation: narrow 700ms ease-out;
    forced-color-adjust: none;
  }

  @keyframes narrow {
    from {
      width: 100%;
    }
  }
</style>
