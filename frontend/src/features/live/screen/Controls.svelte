<!-- @component The host's buttons. The last of them moves the game on, as Space, Enter and a clicker do. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t, tc } from '$lib/i18n';
  import { links } from '$lib/links';
  import Dialog from '$lib/ui/Dialog.svelte';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import Loader from '$lib/ui/Loader.svelte';
  import { Task } from '$lib/ui/task.svelte';
  import { supportedGames } from '$games/registry';
  import type { ChallengeFeed } from '$features/challenges/feed.svelte';
  import { closeRound, keepAsGroup, openRound } from '../requests';
  import type { Phase, Player } from '../rounds';
  import SetupForm from '../SetupForm.svelte';
  import { delay } from '$features/room/time.svelte';
  import Options from './Options.svelte';

  interface Props {
    feed: ChallengeFeed;
    phase: Phase;
    players: Player[];
    skipToPodium: () => void;
    children: Snippet;
  }
  const { feed, phase, players, skipToPodium, children }: Props = $props();
  const { challenge } = $derived(feed);
  const number = $derived(challenge.round?.number ?? 0);

  /** A press this soon after the screen changed was meant for the screen before. */
  const SETTLING_MS = 1500;
  /** A clicker's forward button. Its back button does nothing, since no step can be undone. */
  const CLICKER_KEYS = ['PageDown', 'ArrowRight', 'ArrowDown'];
  const settled = delay(SETTLING_MS, () => `${phase} ${number}`);
  const moving = new Task();
  let choosing = $state(false);

  const open = async () => feed.accept(await openRound(challenge.id, number + 1));
  const close = async () => feed.accept(await closeRound(challenge.id, number));

  const step = $derived.by(
    (): { label: string; take: () => unknown; opensForm?: true } | undefined => {
      if (phase === 'lobby') return { label: tc('button: start playing', 'Start'), take: open };
      if (phase === 'round') return { label: t('End the round'), take: close };
      if (challenge.status === 'open') return { label: t('Next round'), take: open };
      if (phase === 'reveal') return { label: t('To the podium'), take: skipToPodium };
      if (challenge.next) return;
      return { label: t('Play again'), take: () => (choosing = true), opensForm: true };
    },
  );
  const ready = $derived(
    settled.passed && !moving.busy && (phase !== 'lobby' || players.length > 0),
  );

  function moveOn() {
    if (ready) moving.run(async () => step?.take());
  }

  function movesOn({ key, target }: KeyboardEvent) {
    const focused = target as Element;
    if (focused.closest('input, textarea, select')) return false;
    // A clicker could neither fill in a form nor close it.
    if (CLICKER_KEYS.includes(key)) return step !== undefined && !step.opensForm;
    return [' ', 'Enter'].includes(key) && !focused.closest('a, button:not(.step)');
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (document.querySelector('dialog[open]') || !movesOn(event)) return;
    event.preventDefault();
    if (!event.repeat) moveOn();
  }
</script>

<svelte:window {onkeydown} />

{#if moving.error}<div class="error"><ErrorMessage error={moving.error} /></div>{/if}
{#if challenge.status === 'open'}
  <Options {feed} {players} />
{:else}
  <a class="button" href={links.manage(challenge.id)}>
    <Icon name="chart" />{tc('noun: a game’s results in full', 'Report')}
  </a>
  {#if challenge.group}
    <a class="button" href={links.group(challenge.group)}>
      {challenge.by_roster ? t('The class') : t('The group')}
    </a>
  {:else if players.length > 1 && !challenge.next}
    <button class="button" onclick={() => moving.run(() => keepAsGroup(challenge.id))}>
      {t('Keep this group')}
    </button>
  {/if}
{/if}
{@render children()}
{#if step}
  <button
    class={['button step', { primary: phase !== 'round' }]}
    aria-disabled={!ready}
    aria-keyshortcuts="Space Enter"
    onclick={moveOn}
  >
    {step.label}<kbd aria-hidden="true">{tc('the space bar', 'Space')}</kbd>
  </button>
{/if}

{#if choosing}
  <Dialog title={t('Play again')} onclose={() => (choosing = false)}>
    <p>{t('The same people, and nothing to scan.')}</p>
    <Loader load={supportedGames}>
      {#snippet children(games)}
        <SetupForm
          {games}
          follows={challenge}
          oncreated={(next) => feed.accept({ ...challenge, next })}
        />
      {/snippet}
    </Loader>
    <button class="button quiet" onclick={() => (choosing = false)}>{t('Not now')}</button>
  </Dialog>
{/if}

<style>
  .step {
    flex: 1 1 auto;
    transition: opacity 300ms;
  }

  kbd {
    display: none;
    padding: 0.15em 0.5em;
    border: 1px solid;
    border-radius: 0.35em;
    font: 650 0.65em var(--font-text);
  }

  .error {
    position: absolute;
    inset-inline-end: 0;
    bottom: calc(100% + var(--space-2));
    border-radius: var(--radius);
    background: var(--green-shade);
  }

  :global(.big) .step {
    min-height: 3.25rem;
    font-size: 1.25rem;
  }

  :global(.big) kbd {
    display: inline;
  }
</style>
