<script lang="ts">
  import { api } from '$lib/api/client';
  import { t } from '$lib/i18n';
  import Choice from '$lib/ui/Choice.svelte';
  import { dayOf, timeOf } from '$lib/ui/dates';
  import Paged from '$lib/ui/Paged.svelte';
  import Section from '$lib/ui/Section.svelte';

  let order = $state<'newest' | 'oldest'>('newest');

  const load = (cursor?: string) =>
    api.get('/users/me/activity', { query: { order, cursor, limit: 8 } });
</script>

<Section title={t('The house’s log')}>
  <Choice
    label={t('Order of the log')}
    options={[
      { value: 'newest', text: t('Latest first') },
      { value: 'oldest', text: t('From the beginning') },
    ]}
    bind:value={order}
  />
  <Paged {load} empty={t('The page is blank.')} more={t('Turn the page')}>
    {#snippet children(entries)}
      <ol class="plain">
        {#each entries as { at, text }, index (index)}
          {const previous = $derived(entries[index - 1])}
          <li>
            {#if !previous || dayOf(previous.at) !== dayOf(at)}
              <h3 class="eyebrow">{dayOf(at)}</h3>
            {/if}
            <time class="muted" datetime={at}>{timeOf(at)}</time>
            <p class="host">{text}</p>
          </li>
        {/each}
      </ol>
    {/snippet}
  </Paged>
</Section>

<style>
  li {
    display: grid;
    grid-template-columns: 4rem minmax(0, 1fr);
    align-items: baseline;
  }

  h3 {
    grid-column: 1 / -1;
    padding-bottom: var(--space-2);
  }

  li + li h3 {
    padding-top: var(--space-3);
  }

  time {
    font-size: 0.75rem;
    font-variant-numeric: tabular-nums;
  }

  p {
    position: relative;
    padding-bottom: var(--space-3);
    padding-inline-start: var(--space-3);
    border-inline-start: 1px solid var(--line);
    font-size: 1rem;
  }

  p::before {
    content: '';
    position: absolute;
    top: 0.5em;
    inset-inline-start: -4px;
    width: 7px;
    height: 7px;
    background: var(--gold);
    rotate: 45deg;
  }
</style>
