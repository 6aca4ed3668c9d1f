<!-- @component The words that most pupils have yet to win cleanly, and homework made of them. -->
<script lang="ts">
  import { api, type Schemas } from '$lib/api/client';
  import { plural, t } from '$lib/i18n';
  import { links } from '$lib/links';
  import { navigate } from '$lib/router.svelte';
  import { deadlineFrom, endOfDay } from '$lib/ui/deadlines';
  import Form from '$lib/ui/Form.svelte';
  import Loader from '$lib/ui/Loader.svelte';
  import Meter from '$lib/ui/Meter.svelte';
  import Section from '$lib/ui/Section.svelte';
  import { shortDayOf } from '$lib/ui/dates';
  import type { GroupState } from './group.svelte';

  const { view, level }: { view: GroupState; level?: string } = $props();
  const id = $derived(view.group.id);

  const load = () => api.get('/groups/{id}/practice', { path: { id }, query: { limit: 10 } });

  async function set(words: Schemas['HardWord'][]) {
    const body = {
      game: 'wheel' as const,
      level,
      group: id,
      language: words[0]!.language,
      title: t('Tricky words, {date}', { date: shortDayOf(new Date().toISOString()) }),
      ends_at: deadlineFrom(endOfDay(7)),
      secrets: words.map(({ text, category, clue }) => ({ text, category, clue })),
      extra_keys: [...new Set(words.flatMap(({ extra_keys }) => [...extra_keys]))].join(''),
      accents_count: words.some(({ accents_count }) => accents_count),
    };
    navigate(links.manage((await api.post('/challenges', { body, form: 'challenge' })).id));
  }
</script>

<Section title={t('The hardest words')}>
  <Loader {load}>
    {#snippet children({ items })}
      {#if items.length}
        <ol class="columns">
          {#each items as { text, members } (text)}
            <li>
              <p class="row between">
                <b><bdi translate="no">{text}</bdi></b>
                <span class="muted">
                  {plural(
                    '{n} of {pupils} need practice',
                    '{n} of {pupils} need practice',
                    members,
                    { pupils: view.marks.length },
                  )}
                </span>
              </p>
              <Meter share={members / view.marks.length} />
            </li>
          {/each}
        </ol>
        <Form
          action={t('Set these as homework, for a week')}
          variant="plain"
          onsubmit={() => set(items)}
        />
      {:else}
        <p class="host soft">
          {t('None so far. Any word that is not won cleanly will appear here.')}
        </p>
      {/if}
    {/snippet}
  </Loader>
</Section>

<style>
  ol {
    gap: var(--space-3) var(--space-5);
    --meter: var(--bad);
  }
</style>
