<script lang="ts">
  import { api } from '$lib/api/client';
  import type { Session } from '$lib/api/games';
  import { plural, t } from '$lib/i18n';
  import { links } from '$lib/links';
  import { calendarDay, dayOf } from '$lib/ui/dates';
  import Paged from '$lib/ui/Paged.svelte';
  import Section from '$lib/ui/Section.svelte';
  import Badge from '$games/Badge.svelte';
  import type { SupportedGame } from '$games/interface';
  import Outcome from '$games/Outcome.svelte';
  import { levelName } from '$games/levels';

  const { games }: { games: SupportedGame[] } = $props();

  const load = (cursor?: string) => api.get('/sessions', { query: { cursor, limit: 8 } });

  function describe({ level, mode, challenge, ranked, daily, late }: Session) {
    if (daily) {
      const date = calendarDay(daily);
      return late ? t('Daily of {date}, caught up', { date }) : t('Daily of {date}', { date });
    }
    const values = { level: levelName(level) };
    if (ranked) return values.level;
    if (mode === 'nightmare') return t('{level}, nightmare', values);
    return challenge ? t('{level}, challenge', values) : t('{level}, unranked', values);
  }
</script>

<Section title={t('Past games')}>
  <Paged {load} empty={t('None yet. A spotless record, of a kind.')} more={t('Older games')}>
    {#snippet children(sessions)}
      <ul class="plain">
        {#each sessions as session (session.id)}
          {const game = $derived(games.find(({ game }) => game === session.game))}
          {#if game}
            <li>
              <a href={links.game(session.id)}>
                <Badge {game} />
                <span class="lines">
                  <b>{game.title}</b>
                  <span class="muted">{describe(session)}</span>
                  {#if !session.daily}<time class="muted" datetime={session.created_at}>
                      {dayOf(session.created_at)}
                    </time>{/if}
                </span>
                <span class="lines result">
                  <Outcome status={session.status} />
                  {#if session.score}<span class="muted">
                      {plural('{n} point', '{n} points', session.score)}
                    </span>{/if}
                </span>
              </a>
            </li>
          {/if}
        {/each}
      </ul>
    {/snippet}
  </Paged>
</Section>

<style>
  a {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-3);
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
    color: inherit;
    text-decoration: none;
  }

  a:hover b {
    color: var(--accent);
    text-decoration: underline;
  }

  .lines {
    display: grid;
    line-height: 1.3;
  }

  .muted {
    font-size: 0.8125rem;
  }

  .result {
    justify-items: end;
  }
</style>
