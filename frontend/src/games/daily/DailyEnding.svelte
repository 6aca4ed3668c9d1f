<!-- @component The rest of a daily's ending: the player's figures, Share, and the next puzzle. -->
<script lang="ts">
  import type { Session } from '$lib/api/games';
  import { rich, t, tc } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
  import { current } from '$lib/identity/current.svelte';
  import { links, withQuery } from '$lib/links';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import ShareButton from '$lib/ui/ShareButton.svelte';
  import { Task } from '$lib/ui/task.svelte';
  import { openDaily } from '../dailies';
  import { isSecondOfToday } from './counted';
  import { triesAllowed, triesUsed } from '../ending';
  import type { LoadedGame } from '../interface';
  import { shareText } from '../share';
  import { playAgain } from '../start';
  import { compare } from './comparison';
  import Countdown from './Countdown.svelte';
  import { dailyFigures } from './figures.svelte';
  import Record from './Record.svelte';
  import Spread from './Spread.svelte';

  const { session, game }: { session: Session; game: LoadedGame } = $props();
  // svelte-ignore state_referenced_locally
  const loaded = dailyFigures(session.challenge!);
  const figures = $derived(loaded.current);
  const tries = $derived(session.status === 'won' ? triesUsed(session, game) : undefined);

  const recordOf = (name: string) => figures?.records.find((record) => record.game === name);
  const record = $derived(recordOf(game.game));
  const isUnfinished = (name: string) => (recordOf(name)?.today?.status ?? 'playing') === 'playing';
  // After an earlier day's puzzle, today's of the same game comes first.
  const next = $derived(figures && [game, ...figures.games].find(({ game }) => isUnfinished(game)));
  // A countdown beside an old puzzle would suggest that today's is not out yet.
  const isBehind = $derived(session.daily !== figures?.today && isUnfinished(game.game));

  const STREAK_WORTH_KEEPING = 3;
  const streak = $derived(record?.current_streak ?? 0);

  const starting = new Task();
</script>

<div class="figures">
  {#if figures && record}
    <Record {record} />
    <Spread
      {record}
      view={game.view}
      allowed={triesAllowed(session, game)}
      marked={session.late || isSecondOfToday(session, record) ? undefined : (tries ?? 'lost')}
    />
    <p class="host">
      {compare(figures.everybody, session, session.daily === figures.today)}
    </p>
  {:else}
    <ErrorMessage error={loaded.error} />
  {/if}
</div>
<ShareButton text={shareText(session, game)} primary />
{#if next}
  <button class="button next" onclick={() => starting.run(() => openDaily(next.game))}>
    <span>
      {next.game === game.game ? t('Today’s puzzle') : t('Next: {title}', { title: next.title })}
    </span>
    <Icon name="forward" />
  </button>
{:else}
  <button
    class={['button next', { waiting: !figures && !loaded.error }]}
    onclick={() => starting.run(() => playAgain(game, session))}
  >
    {t('Another game')}
  </button>
{/if}
<ErrorMessage error={starting.error} />
<p class="more">
  {#if figures && !isBehind}<Countdown to={figures.nextAt} />{/if}
  <a href={links.calendar(game.game)}>{t('Calendar')}</a>
  {#if game.review}<a href={links.review(session.id)}>
      {tc('link: the coach’s review of a game', 'Review')}
    </a>{/if}
</p>
{#each figures?.friends ?? [] as { id, name } (id)}
  <a
    class="button quiet next"
    href={withQuery(links.group(id), {
      date: session.daily === figures?.today ? null : session.daily,
    })}
  >
    <Icon name="people" /><span class="ellipsis">{t('See how {name} did', { name })}</span>
  </a>
{/each}
{#if current.user?.guest && !current.user.seat && streak >= STREAK_WORTH_KEEPING}
  <p class="keep">
    <Rich
      text={rich(
        '<signUp>Sign up</signUp> to keep your streak safe, or <move>take it to another device</move>.',
      )}
    >
      {#snippet signUp(text)}<a href={links.signUp()}>{text}</a>{/snippet}
      {#snippet move(text)}<a href={links.account()}>{text}</a>{/snippet}
    </Rich>
  </p>
{/if}

<style>
  /* Its room is kept while it loads, so that Share does not move from under a thumb. */
  .figures {
    --bars: clamp(1.5rem, 12dvh - 3rem, 3.5rem);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-between;
    gap: var(--space-1);
    min-height: calc(var(--bars) + 9.7rem);
  }

  .host {
    display: grid;
    align-content: center;
    min-height: 2.4em;
    font-size: 0.9375rem;
    line-height: 1.2;
  }

  .next {
    min-height: 2.5rem;
    padding-inline: var(--space-2);
    font-size: 0.9375rem;
  }

  .waiting {
    visibility: hidden;
  }

  .more {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 0 var(--space-3);
    margin-bottom: -0.25rem;
    color: var(--ink-soft);
    font-size: clamp(0.75rem, 3.4vw, 0.875rem);
    line-height: 1.5rem;
  }

  .more > :global(span) {
    margin-inline-end: auto;
  }

  .keep {
    color: var(--ink-soft);
    font-size: 0.8125rem;
    line-height: 1.25;
    text-wrap: balance;
  }

  a {
    font-weight: 650;
  }
</style>
