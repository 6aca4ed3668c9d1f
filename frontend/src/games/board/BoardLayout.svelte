<!-- @component What every board stands on: the title, the host, the actions and the ending. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { t } from '$lib/i18n';
  import { isShortcut, latinKeyOf } from '$lib/ui/shortcuts';
  import type { GameController } from '../controller.svelte';
  import Actions from './Actions.svelte';
  import Corrected from './Corrected.svelte';
  import GameOver from './GameOver.svelte';
  import HostLine from './HostLine.svelte';
  import TitleBar from './TitleBar.svelte';

  interface Props {
    controller: GameController;
    /** Acts on a key, and says whether it did. */
    onkey?: (key: string) => boolean;
    /** The keys, for those who have a keyboard. */
    shortcuts?: string;
    /** What the player has noted of their own secret, to offer when it is time to reveal it. */
    secretNote?: string;
    /** It is told when the ending has moved in. */
    display: Snippet<[over: boolean]>;
    controls: Snippet;
  }
  const { controller, onkey, shortcuts, secretNote = '', display, controls }: Props = $props();

  let main: HTMLElement;
  const { discounted, challenge } = $derived(controller.session);
  const playing = $derived(controller.playing);

  /** How long the last move has the board to itself, before the ending moves in. */
  const PAUSE_MS = 1000;
  // svelte-ignore state_referenced_locally
  let over = $state(!playing);

  $effect.pre(() => {
    const { status, mode } = controller.session;
    const pauses = status !== 'forfeited' && mode === 'classic' && !prefersReducedMotion.current;
    // A live round may close a moment later, and take the ending with it.
    if (playing || !pauses || controller.live) return void (over = !playing);
    const timer = setTimeout(() => (over = true), PAUSE_MS);
    return () => clearTimeout(timer);
  });

  // The board takes the focus, not a field: a field would open the phone's keyboard.
  $effect(() => {
    if (playing) main.focus({ preventScroll: true });
  });

  // A move may remove the button that made it.
  $effect(() => {
    void controller.session;
    if (document.activeElement === document.body) main.focus({ preventScroll: true });
  });

  function onkeydown(event: KeyboardEvent) {
    const target = event.target as HTMLElement;
    if (!main.contains(target) || isShortcut(event)) return;
    if (event.key === 'Enter' && event.repeat) return event.preventDefault();
    if (event.key === 'Enter' && target.closest('a, button')) return;
    if (!playing || event.repeat || target.closest('dialog, input:not([type=radio])')) return;
    if (!onkey?.(event.key) && !onkey?.(latinKeyOf(event))) return;
    event.preventDefault();
    // Otherwise the Enter that follows would press whichever button was used last.
    main.focus({ preventScroll: true });
  }
</script>

<svelte:head><title>{controller.game.title} · Parlour</title></svelte:head>
<svelte:window {onkeydown} />

<main
  class={['panel board-layout', { over, daily: controller.session.daily }]}
  tabindex="-1"
  aria-label={t('{title}: the board', { title: controller.game.title })}
  aria-describedby="host-line"
  bind:this={main}
>
  <div class="title"><TitleBar {controller} /></div>
  <div class="host-line"><HostLine {controller} /></div>
  <div class="display">{@render display(over)}</div>
  <div class="controls stack" inert={!playing && !over}>
    {#if discounted === 'corrected' && challenge && !controller.live}
      <Corrected {challenge} />
    {:else if !over}
      {@render controls()}
      <p class="muted shortcuts centred">{shortcuts}</p>
    {:else if controller.live}
      {@render controller.live.ending(controller.session)}
    {:else}
      <GameOver {controller} {secretNote} />
    {/if}
  </div>
  <Actions {controller} />
</main>

<style>
  main {
    display: grid;
    flex: 1;
    grid-template: auto auto minmax(var(--least, 9.5rem), 1fr) auto auto / minmax(0, 1fr);
    gap: clamp(0.375rem, 3dvh - 0.85rem, 1rem);
    width: min(100% - var(--space-2), 36rem);
    max-height: 56rem;
    margin: 0 auto var(--space-1);
    padding: var(--space-2) var(--space-2) var(--space-1);
  }

  /* A clue needs room. On the smallest screens the page then scrolls, and the tiles stay whole. */
  main:has(:global(.clued)) {
    --least: 13rem;
  }

  main.over {
    --least: 8.5rem;
  }

  main:focus-visible {
    outline: none;
    box-shadow:
      inset 0 0 0 2px var(--gold),
      inset 0 2px 24px #0007;
  }

  .display {
    container: display / size;
  }

  .controls {
    align-content: end;
    gap: clamp(0.375rem, 3dvh - 0.85rem, 0.75rem);
  }

  [inert] {
    opacity: 0;
    transition: opacity 400ms;
  }

  .shortcuts {
    display: none;
    font-size: 0.8rem;
  }

  @media (min-width: 50rem), (min-width: 36rem) and (orientation: landscape) {
    main {
      grid-template: auto auto 1fr auto / minmax(0, 1.35fr) minmax(18rem, 1fr);
      column-gap: clamp(var(--space-4), 3vw, var(--space-6));
      width: min(100% - var(--space-5), 64.5rem);
      max-height: 44rem;
      margin-bottom: var(--space-3);
      padding: clamp(var(--space-2), 5dvh - 0.75rem, var(--space-5));
    }

    .title {
      grid-column: 1 / -1;
    }

    .display {
      grid-area: 2 / 1 / span 3;
    }

    .controls {
      align-content: center;
    }
  }

  /* A daily's ending is tall, and takes the whole of the second column. */
  @media (min-width: 50rem), (min-width: 36rem) and (orientation: landscape) {
    .over.daily > * {
      grid-area: auto / 1;
    }

    .over.daily > .controls {
      grid-area: 1 / 2 / span 4;
    }
  }

  /* A daily's ending fills a phone, so the board goes below it. */
  @media (max-width: 49.99rem) and (orientation: portrait), (max-width: 35.99rem) {
    main.over.daily {
      grid-template-rows: auto auto auto minmax(18rem, 1fr) auto;
      max-height: none;
    }

    .over.daily .display {
      grid-row: 4;
    }
  }

  /* On a television everything grows, so that a class can call out letters. */
  @media (min-width: 90rem) and (min-height: 52rem) {
    :global(html:has(.board-layout)) {
      font-size: max(100%, min(100vw / 76, 100vh / 47));
    }

    main {
      grid-template-columns: minmax(0, 1.8fr) minmax(18rem, 1fr);
      width: min(100% - var(--space-5), 80rem);
    }
  }

  /* A phone on its side: the title and the actions move over, to leave the controls the height. */
  @media (min-width: 36rem) and (max-height: 30rem) {
    main {
      grid-template: auto auto minmax(var(--least, 6rem), 1fr) auto / minmax(0, 1fr) minmax(0, 1fr);
      margin-bottom: var(--space-1);
    }

    .title {
      grid-column: 1;
    }

    .display {
      grid-area: 2 / 1 / span 2;
    }

    .host-line {
      grid-area: 1 / 2 / span 2;
    }

    .controls {
      grid-area: 3 / 2 / span 2;
    }
  }

  @media (min-width: 50rem) and (min-height: 30rem) and (hover: hover) {
    .shortcuts {
      display: block;
    }
  }
</style>
