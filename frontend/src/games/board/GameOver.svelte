<script lang="ts">
  import { isMarked } from '$lib/api/challenges';
  import { practise } from '$lib/api/groups';
  import { plural, richPlural, t, tc } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
  import { links } from '$lib/links';
  import { address } from '$lib/router.svelte';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import ShareButton from '$lib/ui/ShareButton.svelte';
  import { Task } from '$lib/ui/task.svelte';
  import type { GameController } from '../controller.svelte';
  import DailyEnding from '../daily/DailyEnding.svelte';
  import { isCaught, sayEffort, sayHintsTaken } from '../ending';
  import { shareText } from '../share';
  import { playAgain } from '../start';
  import Confetti from './Confetti.svelte';
  import GuessForm from './GuessForm.svelte';
  import NextRound from './NextRound.svelte';
  import ResultCard from './ResultCard.svelte';

  const { controller, secretNote }: { controller: GameController; secretNote: string } = $props();
  const { session, game, entry } = $derived(controller);
  const marked = $derived(entry && isMarked(entry.challenge));
  const practisingFor = $derived(address.searchParams.get('practice'));
  const nightmare = $derived(session.mode === 'nightmare');
  const caught = $derived(isCaught(session));
  const needsReveal = $derived(
    caught || (nightmare && session.status === 'won' && !session.revealed),
  );
  const points = $derived(session.ranked ? session.score : session.points);
  const headline = $derived.by(() => {
    if (caught) return tc('headline: the player gave an untrue answer', 'Caught out');
    if (needsReveal) return t('The house is stumped');
    const own = !nightmare && game.view.headline?.(session);
    if (own) return own;
    if (session.status === 'forfeited') return t('You gave up');
    return session.status === 'won' ? t('You win') : t('The house wins');
  });
  const effort = $derived.by(() => {
    if (caught) return t('The house wins, unless you mistyped.');
    if (nightmare)
      return plural(
        'The house made {count} guess',
        'The house made {count} guesses',
        session.turns.length,
      );
    return game.view.sayResult?.(session) ?? sayEffort(session, game);
  });
  const secretLabel = $derived.by(() => {
    if (caught) return tc('label before the secret', 'You said it was');
    return nightmare
      ? tc('label before the secret', 'Your secret was')
      : tc('label before the secret', 'The secret was');
  });

  const DISCOUNTS = {
    void: t('This round counts for nobody'),
    corrected: t('The secret has been corrected, so you have a fresh go'),
    retried: t('You have been given another go'),
  };

  let secret = $derived(secretNote);
  const starting = new Task();
</script>

<!-- The second half of a double tap must not land on a button that has only just appeared. -->
<div class={['ending', { untouchable: controller.recent.size > 0 }]}>
  <ResultCard status={session.status} {headline} describedby="secret">
    <p class="effort">
      <span>{effort}</span>
      {#if session.hints.length}<span>{sayHintsTaken(session)}</span>{/if}
      {#if session.discounted}
        <span>{DISCOUNTS[session.discounted]}</span>
      {:else if session.late && !session.daily}
        <span>{t('Late, so no points')}</span>
      {:else if session.status === 'won' && session.points === 0 && !session.daily}
        <span>{t('Removed, so no points')}</span>
      {:else if points !== null && !session.late}
        <span>
          <Rich text={richPlural('<b>{n}</b> point', '<b>{n}</b> points', points)}>
            {#snippet b(text)}<b>{text}</b>{/snippet}
          </Rich>
        </span>
      {/if}
    </p>
    {#if session.secret !== null}
      <div id="secret">
        <span class="label">{secretLabel}</span>
        <game.view.Guess guess={session.secret} />
      </div>
    {/if}
    {#if needsReveal}
      <GuessForm
        label={t('Your secret')}
        action={tc('button: tell the secret', 'Reveal')}
        bind:value={secret}
        onsubmit={() => controller.reveal(secret)}
      />
    {/if}
    {#if session.daily}
      <DailyEnding {session} {game} />
    {:else}
      <div class="next">
        {#if entry && marked}
          <NextRound {session} {entry} {starting} />
        {:else if practisingFor}
          <button
            class="button primary"
            onclick={() => starting.run(() => practise(practisingFor, true))}
          >
            {tc('button: practise another word', 'Next word')}<Icon name="forward" />
          </button>
          <a class="button" href={links.group(practisingFor)}>{t('Stop here')}</a>
        {:else}
          <button
            class={['button', { primary: !needsReveal }]}
            onclick={() => starting.run(() => playAgain(game, session))}
          >
            {t('Another game')}
          </button>
        {/if}
        {#if game.review && !nightmare && !practisingFor}
          <a class="button" href={links.review(session.id)}>
            <Icon name="chart" />{tc('link: the coach’s review of a game', 'Review')}
          </a>
        {/if}
        {#if !marked && !practisingFor}<ShareButton text={shareText(session, game)} />{/if}
      </div>
      <ErrorMessage error={starting.error} />
    {/if}
  </ResultCard>
</div>

{#if session.status === 'won' && !needsReveal}<Confetti />{/if}

<style>
  .untouchable {
    pointer-events: none;
  }

  .effort,
  #secret {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: center;
    gap: 0 var(--space-3);
  }

  .effort {
    color: var(--ink-soft);
    font-size: 0.9375rem;
    line-height: 1.35;
  }

  b {
    color: var(--ink);
    font: 600 1.3rem/1 var(--font-display);
  }

  #secret {
    --peg: min(1.9rem, 7vw);
    align-items: center;
    gap: 2px var(--space-2);
    padding: 0.375rem var(--space-2);
    border-radius: var(--radius);
    background: var(--green-shade);
    box-shadow: inset 0 1px 4px #0009;
    color: var(--cream);
  }

  .label {
    color: var(--cream-shade);
    font-size: 0.875rem;
  }

  .next {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap) var(--space-2);
  }

  .next > :global(.button) {
    flex: 1 1 0;
    min-height: 2.375rem;
    padding-inline: var(--space-2);
    font-size: 0.9375rem;
    white-space: nowrap;
  }

  .next > :global(.button.primary) {
    flex-basis: 100%;
    white-space: normal;
  }

  .ending :global(section > .primary),
  .next > :global(.button.primary) {
    min-height: clamp(2.75rem, 6.6dvh, 3.25rem);
    font-size: 1.125rem;
  }
</style>
