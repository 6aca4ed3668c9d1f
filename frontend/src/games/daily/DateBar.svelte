<!-- @component Under a daily's title: its date, and whether it still counts. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { calendarDay } from '$lib/ui/dates';

  const { date, late }: { date: string; late: boolean } = $props();
</script>

<p>
  <time datetime={date}>{calendarDay(date)}</time>
  {#if late}<span>{t('Catch-up: it does not count')}</span>{/if}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: var(--space-2);
    padding-inline: var(--space-1);
    font-size: clamp(0.8125rem, 0.55rem + 1.2vmin, 1.15rem);
    line-height: 1.2;
  }

  time {
    color: var(--accent);
    font-family: var(--font-display);
    font-weight: 600;
  }

  span {
    color: var(--ink-soft);
    font-size: 0.92em;
  }
</style>
