<script lang="ts">
  import { t } from '$lib/i18n';
  import Icon from '$lib/ui/Icon.svelte';
  import { ROUNDS_A_PAGE } from './reportState.svelte';

  interface Props {
    shown: number[];
    total: number;
    onturn: (round: number) => void;
  }
  const { shown, total, onturn }: Props = $props();

  // It runs ahead of the grid, so that three quick taps turn three pages.
  let first = $derived(shown[0] ?? 1);
  const starts = $derived(
    Array.from({ length: Math.ceil(total / ROUNDS_A_PAGE) }, (_, page) => page * ROUNDS_A_PAGE + 1),
  );

  function turn(round: number) {
    if (starts.includes(round)) onturn((first = round));
  }
</script>

<div>
  <button
    class="button"
    aria-label={t('Earlier rounds')}
    aria-disabled={first === 1}
    onclick={() => turn(first - ROUNDS_A_PAGE)}
  >
    <Icon name="back" />
  </button>
  <select aria-label={t('Rounds shown')} bind:value={() => first, turn}>
    {#each starts as start (start)}
      <option value={start}>
        {t('Rounds {first} to {last}', {
          first: start,
          last: Math.min(start + ROUNDS_A_PAGE - 1, total),
        })}
      </option>
    {/each}
  </select>
  <button
    class="button"
    aria-label={t('Later rounds')}
    aria-disabled={first === starts.at(-1)}
    onclick={() => turn(first + ROUNDS_A_PAGE)}
  >
    <Icon name="forward" />
  </button>
</div>

<style>
  div {
    display: flex;
    gap: var(--space-2);
    max-width: 24rem;
  }
</style>
