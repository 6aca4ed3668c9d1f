<!-- @component A tile for each round, which shows how it went and opens its game. -->
<script lang="ts">
  import { links } from '$lib/links';
  import Icon from '$lib/ui/Icon.svelte';
  import type { ChallengeDetails } from './participation';

  const MOST_TILES = 50;
  const SAID = { won: 'won', lost: 'lost', forfeited: 'given up' };

  const { details }: { details: ChallengeDetails } = $props();
  const { challenge, sessions, finished, rounds, done } = $derived(details);
  const next = $derived(done ? 0 : details.nextRound);
</script>

<div class="stack gap-2">
  {#if challenge.rounds <= MOST_TILES}
    <ol class="plain" aria-label="Your rounds">
      {#each { length: challenge.rounds }, index (index)}
        {const number = index + 1}
        {const session = $derived(sessions.find(({ round }) => round === number))}
        <li class={{ next: number === next }}>
          {#if session && session.status !== 'playing'}
            <a
              class={['piece centre', session.late ? 'late' : session.status]}
              href={links.game(session.id)}
              aria-label="Round {number}: {SAID[session.status]}{session.late ? ', late' : ''}"
            >
              <Icon name={session.status === 'won' ? 'check' : 'close'} />
              {#if session.late}<small>late</small>{/if}
            </a>
          {:else if challenge.void_rounds.includes(number)}
            <span class="centre" role="img" aria-label="Round {number} does not count">–</span>
          {:else}
            <span class="centre">{number}</span>
          {/if}
        </li>
      {/each}
    </ol>
  {/if}
  {#if finished && finished < rounds}
    <p class="muted">{finished} of {rounds} rounds done</p>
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
    font: 700 0.7rem/1 var(--font-text);
    color: inherit;
  }

  a :global(svg) {
    stroke-width: 3;
  }
</style>
