<!-- @component A live game’s lobby, and the players who are in it. -->
<script lang="ts">
  import { flip } from 'svelte/animate';
  import type { Challenge } from '$lib/api/challenges';
  import { plural, t, tc } from '$lib/i18n';
  import type { LoadedGame } from '$games/interface';
  import Icon from '$lib/ui/Icon.svelte';
  import Lobby from '$features/room/Lobby.svelte';
  import { levelOf } from '$games/levels';
  import PlayerName from '$features/room/PlayerName.svelte';
  import { inOrderOfArrival, type Player } from '../rounds';
  import { minutesAndSeconds, motion } from '$features/room/time.svelte';
  import FittedList from '$features/room/FittedList.svelte';
  import RemovePlayer from './RemovePlayer.svelte';

  interface Props {
    challenge: Challenge;
    game: LoadedGame;
    /** Missing until they are known. */
    players?: Player[];
    hosted: boolean;
  }
  const { challenge, game, players: known, hosted }: Props = $props();
  const players = $derived(known ?? []);
  const { code, locked, rounds, seconds } = $derived(challenge);

  /** In a hall, the latest to come. */
  const MOST_SHOWN = 100;
  const shown = $derived(inOrderOfArrival(players).slice(-MOST_SHOWN));
  const crowded = $derived(players.length > 24);

  let removing = $state.raw<Player>();
</script>

<Lobby {code} {locked}>
  <section class="guests" aria-labelledby="guests">
    <div class="heading">
      <h2 id="guests" aria-live="polite">
        {known ? plural('{count} player', '{count} players', players.length) : t('Players')}
      </h2>
      <p>
        {plural('{count} round', '{count} rounds', rounds)}
        {#if seconds}<Icon name="clock" />
          {tc('time for each round', '{time} each', { time: minutesAndSeconds(seconds) })}{/if}
      </p>
    </div>
    {#if players.length}
      <FittedList
        label={t('Players')}
        length={shown.length}
        item={crowded ? { width: 7.9, height: 2.1 } : { width: 9, height: 2.5 }}
        largest={2.3}
        stretch={1.1}
      >
        {#each shown as player (player.player)}
          <li animate:flip={{ duration: motion(350) }}>
            <svelte:element
              this={hosted ? 'button' : 'span'}
              class="piece inline"
              role={hosted ? 'button' : undefined}
              aria-label={hosted ? t('Remove or rename {name}', { name: player.name }) : undefined}
              onclick={() => hosted && (removing = player)}
            >
              <PlayerName name={player.name} room={crowded ? 8 : 10} />
            </svelte:element>
          </li>
        {/each}
      </FittedList>
    {:else}
      <div class="empty"><game.Logo /></div>
    {/if}
    {#if !crowded}<p class="host rules">{levelOf(game, challenge.level).rules}</p>{/if}
  </section>
</Lobby>

{#if removing}
  <RemovePlayer {challenge} player={removing} onclose={() => (removing = undefined)} />
{/if}

<style>
  .guests {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  .empty,
  .rules {
    display: none;
  }

  .heading {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    flex-wrap: wrap;
    column-gap: var(--space-3);
    font-size: 0.95rem;
  }

  h2 {
    color: var(--accent);
    font-size: 1.45em;
  }

  .heading p {
    color: var(--ink-soft);
  }

  .heading :global(svg) {
    margin-inline-start: 0.5em;
  }

  .piece {
    gap: 0.4em;
    padding: 0 0.4em 0.1em;
    overflow: hidden;
    border-radius: 0.35em;
    rotate: -0.8deg;
    animation: arrive 450ms cubic-bezier(0.3, 1.6, 0.5, 1);
    --long-name: 0.72em;
  }

  li:nth-child(3n + 2) .piece {
    rotate: 0.7deg;
  }

  button.piece:hover {
    text-decoration: underline;
  }

  :global(.big) {
    .guests {
      grid-template-rows: auto minmax(0, 1fr) auto;
    }

    .heading {
      font-size: 1.45rem;
    }

    .empty {
      display: flex;
      align-items: center;
      justify-content: center;
    }

    .empty :global(svg) {
      height: 70%;
      animation: sway 4s ease-in-out infinite alternate;
    }

    .rules {
      display: block;
      color: var(--ink-soft);
      font-size: 1.3rem;
      text-align: center;
      text-wrap: balance;
    }
  }

  @keyframes arrive {
    from {
      opacity: 0;
      scale: 0.5;
    }
  }

  @keyframes sway {
    from {
      rotate: -2deg;
    }

    to {
      rotate: 2deg;
    }
  }
</style>
