<script lang="ts">
  import { api } from '$lib/api/client';
  import type { Session } from '$lib/api/games';
  import { links } from '$lib/links';
  import { calendarDay, dayOf } from '$lib/ui/dates';
  import Paged from '$lib/ui/Paged.svelte';
  import Section from '$lib/ui/Section.svelte';
  import { capitalise } from '$lib/ui/words';
  import Badge from '$games/Badge.svelte';
  import type { SupportedGame } from '$games/interface';
  import Outcome from '$games/Outcome.svelte';

  const { games }: { games: SupportedGame[] } = $props();

  const load = (cursor?: string) => api.get('/sessions', { query: { cursor, limit: 8 } });

  function describe({ level, mode, challenge, ranked, daily, late }: Session) {
    if (daily) return `Daily of ${calendarDay(daily)}${late ? ', caught up' : ''}`;
    const kind = mode === 'nightmare' ? mode : challenge ? 'challenge' : 'unranked';
    return capitalise(ranked ? level : `${level}, ${kind}`);
  }
</script>

<Section title="Past games">
  <Paged {load} empty="None yet. A spotless record, of a kind." more="Older games">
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
                  {#if session.score}<span class="muted">{session.score} points</span>{/if}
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
