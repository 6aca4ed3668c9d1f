<script lang="ts">
  import { startGame } from '$lib/api/games';
  import { plural, rich, t, tc } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
  import { logVisit } from '$lib/identity/user';
  import { links } from '$lib/links';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import Loader from '$lib/ui/Loader.svelte';
  import Page from '$lib/ui/Page.svelte';
  import { Task } from '$lib/ui/task.svelte';
  import { loadGames } from '$games/all';
  import { easiestFirst, levelName } from '$games/levels';

  logVisit('rules');
</script>

<Page
  title={t('The rules of the house')}
  subtitle={t('I keep a secret and you guess it. The rest is detail.')}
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
                  <b>{levelName(level)}:</b>
                  {view.sayTries(tries)} · {plural('{count} hint', '{count} hints', hints)}
                </li>
              {/each}
            </ul>
            <button class="button primary" onclick={() => starting.run(() => startGame({ game }))}>
              {tc('button: start playing', 'Play')} <span class="visually-hidden">{title}</span>
            </button>
          </div>
          <ErrorMessage error={starting.error} />
        </section>
      {/each}
      <section class="card stack">
        <h2>{t('The show')}</h2>
        <p>
          {t(
            'Wheel of Fortune with a wheel, money and turns, for two to eight seats. Spin and call a consonant, and each tile that holds it pays the wedge into your purse. A vowel costs {price}. A hit keeps the turn. A miss, a wrong solve or Lose a Turn passes it on, and Bankrupt empties your purse as well.',
            { price: 250 },
          )}
        </p>
        <p>
          {t(
            'Solve the phrase to bank your purse, or {least} if that is more. The other purses are lost. The largest bank plays the bonus round, with three tries at {prize}.',
            { least: 1000, prize: 5000 },
          )}
        </p>
        <p>
          <Rich
            text={rich(
              '<alone>Play against two computers</alone>, or <room>put on a show for a room</room>.',
            )}
          >
            {#snippet alone(text)}<a href={links.show('alone')}>{text}</a>{/snippet}
            {#snippet room(text)}<a href={links.newShow()}>{text}</a>{/snippet}
          </Rich>
        </p>
      </section>
      <div class="columns">
        <section class="card stack">
          <h2>{t('Daily puzzles')}</h2>
          <p>
            <Rich
              text={rich(
                'Each game has one a day, the same for everybody. Win it day after day for a streak. You may <link>catch up on a missed day</link>, but that mends no streak.',
              )}
            >
              {#snippet link(text)}<a href={links.calendar()}>{text}</a>{/snippet}
            </Rich>
          </p>
        </section>
        <section class="card stack">
          <h2>{tc('heading: the score', 'Points')}</h2>
          <p>
            {t(
              'A win scores more on a harder level and with tries to spare, and less for each hint. Daily puzzles, challenges and your own phrases are played for the glory alone.',
            )}
          </p>
        </section>
        {#if games.some(({ nightmare }) => nightmare)}<section class="card stack">
            <h2>{t('Nightmare mode')}</h2>
            <p>
              {t(
                'You keep the secret and I guess. If your answers cannot all be true I shall say which, and you may take one back. If I run out of tries, you win, and I ask to see it.',
              )}
            </p>
          </section>{/if}
        {#if games.some(({ review }) => review)}<section class="card stack">
            <h2>{t('The review')}</h2>
            <p>
              {t(
                'After a game I go over each guess: how many secrets it ruled out, the best guess there was, and how much you owe to skill and how much to luck.',
              )}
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
