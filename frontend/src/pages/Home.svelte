<script lang="ts">
  import { onMount } from 'svelte';
  import { logVisit } from '../api/user.svelte';
  import { supportedGames } from '../games/registry';
  import { focusOnArrival } from '../router.svelte';
  import Footer from '../ui/Footer.svelte';
  import HostFace from '../ui/HostFace.svelte';
  import Icon from '../ui/Icon.svelte';
  import Loader from '../ui/Loader.svelte';
  import { playTheme } from '../ui/sound';
  import CodeForm from './challenges/CodeForm.svelte';
  import Dailies from './home/Dailies.svelte';
  import GameLinkCard from './home/GameLinkCard.svelte';
  import NewGames from './home/NewGames.svelte';
  import MenuLinks from './home/MenuLinks.svelte';
  import { loadUnfinished } from './home/unfinished';
  import UnfinishedGames from './home/UnfinishedGames.svelte';

  const hour = new Date().getHours();
  const partOfDay = hour < 4 || hour >= 18 ? 'evening' : hour < 12 ? 'morning' : 'afternoon';

  const unfinished = loadUnfinished();
  // The list of unfinished games reports a failure.
  const liveGame = unfinished.then(
    ({ live }) => live,
    () => undefined,
  );

  onMount(() => {
    logVisit('home');
    return playTheme();
  });
</script>

<svelte:head><title>Parlour · Three guessing games</title></svelte:head>

<main class="stack">
  <Loader load={supportedGames}>
    {#snippet children(games)}
      <div class="challenges">
        <CodeForm label="Have a code?" />
        <a class="homework" href="/challenges">Set homework, or a challenge for friends</a>
        <a class="button primary" href="/live"><Icon name="people" />Play together</a>
        {#await liveGame then live}
          {const game = $derived(games.find(({ game }) => game === live?.game))}
          {#if live && game}
            <a class="live" href="/live/{live.id}">
              <GameLinkCard
                {game}
                title="Back to the game"
                note="{live.title ?? game.title} is live now"
              />
            </a>
          {/if}
        {/await}
      </div>
      <div class="panel">
        <div class="welcome">
          <HostFace />
          <div>
            <h1 tabindex="-1" {@attach focusOnArrival}>Good {partOfDay}.</h1>
            <p class="host">I have a secret. What will it be?</p>
          </div>
        </div>
        <NewGames {games} />
      </div>
      <UnfinishedGames {games} {unfinished} />
      <Dailies {games} />
      <MenuLinks packs={games.some(({ packs }) => packs)} />
    {/snippet}
  </Loader>
</main>
<Footer />

<style>
  main {
    flex: 1;
    --gap: clamp(var(--space-5), 4vw, var(--space-6));
    gap: var(--gap);
    width: min(100%, 66rem);
    margin-inline: auto;
    padding: 0 var(--space-3) var(--space-6);
  }

  .challenges {
    display: grid;
    grid-template-columns: minmax(0, 26rem);
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    margin-block: var(--space-1) calc(var(--space-3) - var(--gap));
  }

  /* A phone has no room for it here, and has it among the links below. */
  .homework {
    display: none;
  }

  .live {
    grid-column: 1 / -1;
    border-radius: var(--radius-large);
    outline: 2px solid var(--gold);
    text-decoration: none;
  }

  .live:focus-visible {
    outline: 3px solid var(--accent);
  }

  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: clamp(var(--space-3), 2.5vw, var(--space-5));
    margin-inline: calc(-1 * var(--space-2));
    padding: clamp(var(--space-3), 3.2vw, var(--space-6));
  }

  .welcome {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.6em;
    font-size: clamp(1.2rem, 0.8rem + 1.9vw, 2.1rem);
  }

  h1 {
    font-size: 1.5em;
  }

  p {
    color: var(--accent);
    font-size: max(0.9rem, 0.66em);
  }

  @media (min-width: 50rem) {
    .challenges {
      grid-template-columns: 22rem 1fr auto;
      column-gap: var(--space-4);
    }

    .homework {
      display: block;
      text-align: end;
    }

    .panel {
      margin-inline: 0;
    }
  }
</style>
