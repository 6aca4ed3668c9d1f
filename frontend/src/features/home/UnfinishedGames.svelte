<!-- @component All that is under way, in a row that scrolls on a phone. Today's dailies have their own cards. -->
<script lang="ts">
  import type { Session } from '$lib/api/games';
  import { plural, t } from '$lib/i18n';
  import { links } from '$lib/links';
  import { datePart } from '$lib/ui/dates';
  import { ordinal } from '$lib/ui/words';
  import type { SupportedGame } from '$games/interface';
  import ChallengeCard from './ChallengeCard.svelte';
  import GameLinkCard from './GameLinkCard.svelte';
  import type { Unfinished } from './unfinished';

  interface Props {
    games: SupportedGame[];
    unfinished: Unfinished;
    today?: string | null;
  }
  const { games, unfinished, today }: Props = $props();
  const { live, show, groups, homework, challenges, items } = $derived(unfinished);

  const MOST_GAMES = 6;
  const sessions = $derived(items.filter(({ daily }) => daily !== today));
  const named = (name?: string) => games.find(({ game }) => game === name);

  function describe({ mode, turns, daily }: Session) {
    if (daily)
      return t('Resume the daily of {date}', {
        date: datePart(daily, { day: 'numeric', month: 'short' }),
      });
    if (mode === 'nightmare') return t('Resume your nightmare');
    return turns.length
      ? plural('Resume after {count} turn', 'Resume after {count} turns', turns.length)
      : t('Resume your game');
  }
</script>

{#if live || show || groups.length + homework.length + challenges.length + sessions.length}
  {const liveGame = $derived(named(live?.game))}
  <section aria-label={t('Where were we?')}>
    <ul class="plain">
      {#if live && liveGame}
        <li class="live">
          <GameLinkCard
            href={links.live(live.id)}
            game={liveGame}
            title={t('Back to the game')}
            note={t('{title} is live now', { title: live.title ?? liveGame.title })}
          />
        </li>
      {/if}
      {#if show}
        <li class="live">
          <GameLinkCard
            href={links.show(show.id)}
            icon="cup"
            title={t('The show')}
            note={t('Back to the wheel')}
          />
        </li>
      {/if}
      {#each groups as { id, name, kind, place, size } (id)}
        {const usual = $derived(kind === 'class' ? t('Your class') : t('Your group'))}
        <li>
          <GameLinkCard
            href={links.group(id)}
            icon="people"
            title={name}
            note={place
              ? t('You are {place} of {size} this week', { place: ordinal(place), size })
              : usual}
          />
        </li>
      {/each}
      {#each homework as { challenge, players, finished } (challenge.id)}
        {const game = $derived(named(challenge.game))}
        {#if game}
          <li>
            <GameLinkCard
              href={links.manage(challenge.id)}
              {game}
              title={challenge.title}
              note={players
                ? t('Your report: {finished} of {players} finished', { finished, players })
                : t('Your report: nobody has joined')}
            />
          </li>
        {/if}
      {/each}
      {#each challenges as { challenge, finished } (challenge.id)}
        <li><ChallengeCard {challenge} {finished} {games} /></li>
      {/each}
      {#each sessions.slice(0, MOST_GAMES) as session (session.id)}
        {const game = $derived(named(session.game))}
        {#if game}
          <li>
            <GameLinkCard href={links.game(session.id)} {game} note={describe(session)} />
          </li>
        {/if}
      {/each}
      {#if sessions.length > MOST_GAMES}
        <li class="older">
          <a href={links.analysis()}>{t('Older games are in your analysis')}</a>
        </li>
      {/if}
    </ul>
  </section>
{/if}

<style>
  /* The padding is room for shadows and the focus ring, which scrolling would clip. */
  ul {
    display: flex;
    gap: var(--space-2);
    margin: -0.375rem calc(-1 * var(--space-3));
    padding: 0.375rem var(--space-3);
    overflow-x: auto;
    scrollbar-width: thin;
  }

  li {
    flex: 1 0 min(86%, 19rem);
    min-width: 0;
  }

  .live :global(a) {
    box-shadow: 0 0 0 2px var(--gold);
  }

  .older {
    align-self: center;
    text-align: center;
  }

  @media (min-width: 50rem) {
    ul {
      flex-wrap: wrap;
    }

    li {
      flex-basis: 30%;
    }
  }
</style>
