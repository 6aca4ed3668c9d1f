<script lang="ts">
  import { fetchChallenge, roundsFinished, type Challenge } from '../../api/challenges';
  import { api, call } from '../../api/client';
  import type { Session } from '../../api/games';
  import { lastSeat } from '../../api/handover';
  import { loadUser } from '../../api/user.svelte';
  import type { SupportedGame } from '../../games/interface';
  import ErrorMessage from '../../ui/ErrorMessage.svelte';
  import { capitalise, count } from '../../ui/words';
  import ChallengeCard from './ChallengeCard.svelte';
  import GameLinkCard from './GameLinkCard.svelte';

  const { games }: { games: SupportedGame[] } = $props();

  type Begun = { challenge: Challenge; finished?: number };

  /** The challenge of a personal code that was used here, in a tab that has since been closed. */
  async function leftSeat(): Promise<Begun[]> {
    const id = lastSeat.get();
    const challenge = id ? await fetchChallenge(id) : undefined;
    if (challenge?.status === 'open') return [{ challenge }];
    lastSeat.set(undefined);
    return [];
  }

  async function unfinished() {
    const [user, seats] = await Promise.all([loadUser(), leftSeat()]);
    if (!user) return { challenges: seats, items: [], next_cursor: null };
    const [sessions, entries] = await Promise.all([
      call(api.GET('/api/v1/sessions', { params: { query: { status: 'playing', limit: 6 } } })),
      call(api.GET('/api/v1/users/me/entries', { params: { query: { limit: 100 } } })),
    ]);
    const begun = entries.items
      .map((entry) => ({ challenge: entry.challenge, finished: roundsFinished(entry) }))
      .filter(
        ({ challenge: { status, date, rounds }, finished }) =>
          status === 'open' && !date && finished < rounds,
      );
    const items = sessions.items.filter(
      (session) => !begun.some(({ challenge }) => challenge.id === session.challenge),
    );
    return { ...sessions, challenges: [...seats, ...begun] as Begun[], items };
  }

  function describe({ mode, level, turns }: Session) {
    return `${capitalise(mode === 'nightmare' ? mode : level)}, ${count(turns.length, 'turn')} played`;
  }
</script>

{#await unfinished() then { challenges, items, next_cursor }}
  {#if challenges.length + items.length}
    <section class="stack" aria-labelledby="resume">
      <h2 id="resume">Where were we?</h2>
      <ul class="plain">
        {#each challenges as { challenge, finished } (challenge.id)}
          <li><ChallengeCard {challenge} {finished} {games} /></li>
        {/each}
        {#each items as session (session.id)}
          {const game = $derived(games.find(({ game }) => game === session.game))}
          {#if game}
            <li>
              <a href="/games/{session.id}"><GameLinkCard {game} note={describe(session)} /></a>
            </li>
          {/if}
        {/each}
      </ul>
      {#if next_cursor}<a href="/analysis">Older games are in your analysis</a>{/if}
    </section>
  {/if}
{:catch error}
  <ErrorMessage {error} />
{/await}

<style>
  section {
    gap: var(--space-3);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 17rem), 1fr));
    gap: var(--space-2) var(--space-4);
  }

  li a {
    display: block;
    border-radius: var(--radius-large);
    text-decoration: none;
  }
</style>
