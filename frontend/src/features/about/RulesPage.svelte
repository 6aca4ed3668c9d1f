<script lang="ts">
  import { startGame } from '$lib/api/games';
  import { logVisit } from '$lib/identity/user';
  import { links } from '$lib/links';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import Loader from '$lib/ui/Loader.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { Task } from '$lib/ui/task.svelte';
  import { capitalise, count } from '$lib/ui/words';
  import { loadGames } from '$games/all';
  import { easiestFirst } from '$games/levels';

  logVisit('rules');
</script>

<Page
  title="The rules of the house"
  subtitle="I keep a secret and you guess it. The rest is detail."
>
  <Loader load={loadGames}>
    {#snippet children(games)}
      {#each games as { game, title, rules, levels, view } (game)}
        {const starting = new Task()}
        <section class="panel stack" aria-labelledby={game}>
          <h2 id={game}>{title}</h2>
          <p class="host">{rules}</p>
          {#if view.Example}<ol class="stack"><view.Example /></ol>{/if}
          <div class="row between">
            <ul class="plain muted">
              {#each easiestFirst(levels) as { level, tries, hints } (level)}
                <li>
                  <b>{capitalise(level)}:</b>
                  {count(tries, ...view.tries)}, {count(hints, 'hint')}
                </li>
              {/each}
            </ul>
            <button class="button primary" onclick={() => starting.run(() => startGame({ game }))}>
              Play <span class="visually-hidden">{title}</span>
            </button>
          </div>
          <ErrorMessage error={starting.error} />
        </section>
      {/each}
      <div class="columns">
        <section class="card stack">
          <h2>Daily puzzles</h2>
          <p>
            Each game has one a day, the same for everybody. Win it day after day for a streak. You
            may
            <a href={links.calendar()}>catch up on a missed day</a>, but that mends no streak.
          </p>
        </section>
        <section class="card stack">
          <h2>Points</h2>
          <p>
            A win scores more on a harder level and with tries to spare, and less for each hint.
            Daily puzzles, challenges and your own phrases are played for the glory alone.
          </p>
        </section>
        {#if games.some(({ nightmare }) => nightmare)}<section class="card stack">
            <h2>Nightmare mode</h2>
            <p>
              You keep the secret and I guess. If your answers cannot all be true I shall say which,
              and you may take one back. If I run out of tries, you win, and I ask to see it.
            </p>
          </section>{/if}
        {#if games.some(({ review }) => review)}<section class="card stack">
            <h2>The review</h2>
            <p>
              After a game I go over each guess: how many secrets it ruled out, the best guess there
              was, and how much you owe to skill and how much to luck.
            </p>
          </section>{/if}
      </div>
    {/snippet}
  </Loader>
</Page>

<style>
  .panel h2 {
    font-size: 1.75rem;
  }

  .host {
    margin-top: calc(-1 * var(--space-2));
    color: var(--accent);
  }

  .row {
    flex-wrap: nowrap;
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }

  .columns {
    --column: 19rem;
  }

  .card {
    gap: var(--space-2);
  }
</style>
