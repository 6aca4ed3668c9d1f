<!-- @component A show under way, on any screen. Whoever may move gets the controls. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$lib/i18n';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { Task } from '$lib/ui/task.svelte';
  import BigScreen from '$features/room/BigScreen.svelte';
  import TopBar from '$features/room/TopBar.svelte';
  import { stageLine } from './commentary';
  import Moves from './Moves.svelte';
  import Options from './Options.svelte';
  import type { Scene } from './scene';
  import type { ShowFeed } from './show.svelte';
  import Stage from './Stage.svelte';
  import { Turn } from './turn.svelte';

  const { feed, scene }: { feed: ShowFeed; scene: Scene } = $props();
  const { show } = $derived(feed);
  const { hosting, moved_at } = $derived(show);
  const { seat, round, isBonus } = $derived(scene);
  const line = $derived(stageLine(show, scene));

  /** The host has taken over a turn that belongs to a phone. It lasts until the turn passes. */
  const turnKey = $derived(`${round} ${seat?.id}`);
  let standsIn = $derived(!turnKey);
  const plays = $derived(!!seat && ((seat.mine && (hosting || !seat.host_only)) || standsIn));
  const turn = $derived.by(() => {
    void moved_at;
    return untrack(
      () =>
        new Turn(
          feed,
          () => scene,
          () => plays,
        ),
    );
  });

  // A phone on the arm of a sofa says when its turn has come.
  const isCalled = $derived(plays && !hosting);
  $effect(() => {
    if (isCalled && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
  });

  const hurrying = new Task();
  let choosing = $state(false);
</script>

{#snippet controls()}
  {#if turn.sending.error || hurrying.error}
    <div class="error"><ErrorMessage error={turn.sending.error ?? hurrying.error} /></div>
  {/if}
  {#if plays}
    <Moves {show} {turn} />
  {:else}
    <div class="waiting inline middle gap-3">
      {#if hosting && seat?.computer}
        <button
          class={['button', { primary: show.hurry }]}
          aria-pressed={show.hurry}
          onclick={() => hurrying.run(() => feed.hurry(!show.hurry))}
        >
          <Icon name="forward" />{t('Hurry the computer')}
        </button>
      {:else if hosting}
        <button class="button" onclick={() => (standsIn = true)}>
          <span class="ellipsis">{t('Play for {name}', { name: seat?.name })}</span>
        </button>
      {:else if seat?.mine}
        <p>{t('Tell the host your move.')}</p>
      {:else}
        <p class="ellipsis">{t('It is {name}’s turn.', { name: seat?.name })}</p>
      {/if}
    </div>
  {/if}
{/snippet}

<BigScreen
  title={t('The show')}
  {line}
  fitted
  controls={hosting || show.seats.some(({ mine }) => mine) ? controls : undefined}
>
  {#snippet top()}
    <TopBar
      title={t('The show')}
      progress={isBonus
        ? t('Bonus round')
        : t('Round {round} of {rounds}', { round, rounds: show.rounds })}
    >
      {#if hosting}
        <button
          class="button quiet icon"
          aria-label={t('Options')}
          onclick={() => (choosing = true)}
        >
          <Icon name="sliders" />
        </button>
      {/if}
    </TopBar>
  {/snippet}
  <Stage {show} {scene} {turn} />
</BigScreen>
<p class="visually-hidden" role="log" aria-label={t('Announcements')} aria-atomic="true">{line}</p>
{#if choosing}<Options {feed} seats={scene.seats} onclose={() => (choosing = false)} />{/if}

<style>
  .error {
    position: absolute;
    inset-inline-end: 0;
    bottom: calc(100% + var(--space-2));
    border-radius: var(--radius);
    background: var(--green-shade);
    pointer-events: none;
  }

  .waiting {
    flex: 1;
    min-width: 0;
    min-height: 2.75rem;
    color: var(--ink-soft);
  }

  .waiting .button {
    max-width: 100%;
  }

  :global(.big) .waiting {
    flex: none;
    width: 29rem;
    font-size: 1.3rem;
  }
</style>
