<!-- @component One pupil's mark for one homework, which leads to their games. -->
<script lang="ts">
  import { t, tc } from '$lib/i18n';
  import { links } from '$lib/links';
  import type { Row } from './group.svelte';
  import { isSettled, type Cell } from './marks';
  import { asPercent } from './wording';

  const { row, cell, title }: { row: Row; cell?: Cell; title: string } = $props();
</script>

{#if cell && cell.percent !== null}
  {const { challenge, percent, won, clean, rounds } = $derived(cell)}
  {const isToDo = $derived(cell.open && cell.progress === 'not_begun')}
  <a
    class={{ open: !isSettled(cell), low: isSettled(cell) && percent! < 50 }}
    href={links.manage(challenge, row.member)}
    title={t('{name}, {title}: {won} of {rounds} won, {clean} cleanly', {
      name: row.name,
      title,
      won,
      rounds,
      clean,
    })}
  >
    {isToDo ? tc('homework that is not begun', 'To do') : asPercent(percent!)}
    {#if !cell.open && cell.progress === 'not_begun'}
      <small>{tc('homework that was not done in time', 'Missed')}</small>
    {:else}
      <span>
        <i class="clean" style:width="{(100 * clean) / rounds}%"></i>
        <i class="helped" style:width="{(100 * (won - clean)) / rounds}%"></i>
      </span>
    {/if}
  </a>
{:else}
  <span class="muted">–<span class="visually-hidden">{t('Not marked')}</span></span>
{/if}

<style>
  a {
    display: grid;
    gap: 2px;
    max-width: 5rem;
    margin-inline: auto;
    padding: var(--cell, var(--space-1));
    color: var(--ink);
    font-weight: 650;
    text-decoration: none;
  }

  a:hover {
    text-decoration: underline;
  }

  .open {
    color: var(--ink-soft);
    font-style: italic;
    font-weight: 400;
  }

  .low {
    color: var(--bad);
  }

  small {
    font-weight: 400;
    margin-block: calc(0.2rem - 0.5em);
    line-height: 1;
  }

  a span {
    display: flex;
    height: 0.4rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--line);
    print-color-adjust: exact;
  }

  .clean {
    background: var(--good);
  }

  .helped {
    background: repeating-linear-gradient(120deg, var(--accent) 0 2px, var(--gold) 2px 4px);
  }
</style>
