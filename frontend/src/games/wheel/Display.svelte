<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t, tc } from '$lib/i18n';
  import { classSettings, preferences } from '$lib/preferences.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import type { GameController } from '../controller.svelte';
  import Clue from './Clue.svelte';
  import { labelOf } from './keys';
  import { BLANK, isEasy, losingPhrase, missCount, type WheelSession } from './phrase';
  import Picture from './Picture.svelte';

  interface Props {
    controller: GameController<WheelSession>;
    children: Snippet;
    tip?: Snippet;
  }
  const { controller, children, tip }: Props = $props();
  const { board, turns, tries_left } = $derived(controller.session);
  const balloons = $derived(isEasy(controller.session) || classSettings.gentle);
  const misses = $derived(missCount(controller.session));
  const wrongPhrase = $derived(losingPhrase(controller.session));
  const gentle = $derived(preferences.picture === 'gentle');

  const turnOf = (key: string) => turns.find(({ guess }) => guess === key);
</script>

<div class={['display', { clued: board.clue }]}>
  <div class="top">
    <Picture {misses} {balloons} free={!board.template.includes(BLANK)} />
    <div class="notes">
      {#if board.category}
        <p class="category">
          <span class="visually-hidden">{t('Category:')}</span> <bdi>{board.category}</bdi>
        </p>
      {/if}
      <p class="muted">
        {t('Mistakes: {misses} of {allowed}', { misses, allowed: board.misses + tries_left })}
      </p>
      {#if wrongPhrase}
        <p class="muted ellipsis">
          {t('Wrong phrase:')}
          <bdi class="missed" translate="no" lang={board.language}>{wrongPhrase}</bdi>
        </p>
      {/if}
      {#if board.accents_count}<p class="muted">{t('Accents count')}</p>{/if}
      <ul class="plain" aria-label={t('Letters tried')}>
        {#each board.tried as key (key)}
          {const turn = $derived(turnOf(key))}
          {const missed = $derived(turn?.feedback.positions.length === 0)}
          {const conflicting = $derived(turn && controller.conflicts.includes(turn.number))}
          <li class={{ missed, conflicting }}>
            <span translate="no" lang={board.language}>{labelOf(key)}</span>
            <span class="visually-hidden">
              {missed
                ? tc('a letter that was tried', 'missed')
                : tc('a letter that was tried', 'found')}
              {#if conflicting}{tc('this answer contradicts another', '(clashes)')}{/if}
            </span>
          </li>
        {/each}
      </ul>
    </div>
    {#if !balloons}<button
        class="button quiet small"
        aria-label={t('Gentler picture')}
        aria-pressed={gentle}
        onclick={() => (preferences.picture = gentle ? 'gallows' : 'gentle')}
      >
        <Icon name="balloon" /><small>
          {tc('button: balloons in place of the gallows', 'Gentler')}
        </small>
      </button>{/if}
    {#if board.clue}
      <p class="clue">
        <span class="visually-hidden">{t('Clue:')}</span>
        <Clue clue={board.clue} />
      </p>
    {/if}
  </div>
  <div class="tiles">{@render children()}</div>
  {@render tip?.()}
</div>

<style>
  .display {
    --picture: clamp(3.75rem, min(38cqh, 36cqw), 13rem);
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--space-1);
    height: 100%;
  }

  .clued {
    --picture: clamp(3rem, min(28cqh, 30cqw), 11rem);
  }

  .top {
    display: grid;
    grid-template: minmax(var(--picture), auto) / auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 2cqw;
    font-size: clamp(0.875rem, 3.6cqw, 1.2rem);
  }

  .top > :global(svg) {
    height: var(--picture);
  }

  .category {
    color: var(--accent);
    font: 600 1.2em/1.1 var(--font-display);
  }

  .clue {
    font-synthesis-style: none;
    grid-column: 1 / -1;
    font: italic 400 clamp(0.8rem, 5.5cqh, 1.15em) / 1.15 var(--font-display);
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }

  .muted {
    font-size: 0.9em;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.4em;
    min-height: 1.25em;
    font-weight: 700;
    line-height: 1.25;
  }

  .missed {
    color: var(--bad);
    text-decoration: line-through;
  }

  .conflicting {
    padding-inline: 0.3em;
    border-radius: 3px;
    outline: 2px solid var(--bad);
    background: var(--red);
    color: var(--cream);
  }

  button {
    flex-direction: column;
    align-self: start;
    gap: 0;
    padding: var(--space-1);
    color: var(--ink-soft);
  }

  small {
    max-width: 4.5rem;
    font-size: 0.6875rem;
    color: inherit;
  }

  button[aria-pressed='true'] {
    background: var(--gold);
    color: var(--charcoal);
  }
</style>
