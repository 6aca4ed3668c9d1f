<!-- @component A tile for each round, which shows how it went and opens its game. -->
<script lang="ts">
  import { number, plural, t, tc } from '$lib/i18n';
  import { links } from '$lib/links';
  import Icon from '$lib/ui/Icon.svelte';
  import type { ChallengeDetails } from './participation';

  const MOST_TILES = 50;

  function labelOf(round: number, status: 'won' | 'lost' | 'forfeited', late: boolean) {
    const values = { round };
    if (status === 'won')
      return late ? t('Round {round}: won, late', values) : t('Round {round}: won', values);
    if (status === 'lost')
      return late ? t('Round {round}: lost, late', values) : t('Round {round}: lost', values);
    return late ? t('Round {round}: given up, late', values) : t('Round {round}: given up', values);
  }

  const { details }: { details: ChallengeDetails } = $props();
  const { challenge, sessions, finished, rounds, done } = $derived(details);
  const next = $derived(done ? 0 : details.nextRound);
</script>

<div class="stack gap-2">
  {#if challenge.rounds <= MOST_TILES}
    <ol class="plain" aria-label={t('Your rounds')}>
      {#each { length: challenge.rounds }, index (index)}
        {const nth = index + 1}
        {const session = $derived(sessions.find(({ round }) => round === nth))}
        <li class={{ next: nth === next }}>
          {#if session && session.status !== 'playing'}
            <a
              class={['piece centre', session.late ? 'late' : session.status]}
              href={links.game(session.id)}
              aria-label={labelOf(nth, session.status, session.late)}
            >
              <Icon name={session.status === 'won' ? 'check' : 'close'} />
              {#if session.late}<small class="ellipsis">
                  {tc('on a tiny tile, six letters at most: after the deadline', 'late')}
                </small>{/if}
            </a>
          {:else if challenge.void_rounds.includes(nth)}
            <span
              class="centre"
              role="img"
              aria-label={t('Round {round} does not count', { round: nth })}
            >
              –
            </span>
          {:else}
            <span class="centre">{number(nth)}</span>
          {/if}
        </li>
      {/each}
    </ol>
  {/if}
  {#if finished && finished < rounds}
    <p class="muted">
      {plural('{done} of {n} round done', '{done} of {n} rounds done', rounds, { done: finished })}
    </p>
  {/if}
</div>

<style>
  div {
    text-align: center;
  }

  ol {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.4rem;
  }

  a,
  span {
    width: 2.5rem;
    height: 2.5rem;
    border-radius: 0.4rem;
    font: 600 1.05rem var(--font-display);
  }

  span {
    background: var(--card);
    box-shadow: inset 0 1px 4px #0008;
    color: var(--ink-soft);
  }

  .next span {
    box-shadow: 0 0 0 2px var(--gold);
    color: var(--accent);
  }

  a {
    color: var(--red);
  }

  a.won {
    background: linear-gradient(#fff6, #fff0) var(--gold);
    box-shadow:
      inset 0 -0.12em var(--gold-shade),
      0 0.08em 0.2em #0006;
    color: var(--charcoal);
  }

  a.late {
    justify-items: center;
    color: var(--charcoal);
    text-decoration: none;
  }

  small {
    max-width: 2.5rem;
    font: 700 0.7rem/1 var(--font-text);
    color: inherit;
  }

  a :global(svg) {
    stroke-width: 3;
  }
</style>
