<script lang="ts">
  import { tick } from 'svelte';
  import { language, t, tc } from '$lib/i18n';
  import { preferences } from '$lib/preferences.svelte';
  import type { GameController } from '../controller.svelte';
  import { hasLatin, labelOf, linesOf, typewriterOf } from './keys';
  import type { WheelSession } from './phrase';

  const { controller }: { controller: GameController<WheelSession> } = $props();
  const { board, turns } = $derived(controller.session);
  const misses = $derived(
    turns.filter(({ feedback }) => !feedback.positions.length).map(({ guess }) => guess),
  );
  const latin = $derived(hasLatin(board.keys));
  const qwerty = $derived(latin && preferences.qwerty);
  const order = typewriterOf(language);
  const orderName = order[0]!.slice(0, 6);
  const lines = $derived(linesOf(board.keys, qwerty, order));
  const size = $derived(board.keys.length + Number(latin));

  let orderButton = $state<HTMLElement>();

  // The button moves to another line, and the focus goes with it.
  async function switchOrder() {
    preferences.qwerty = !qwerty;
    await tick();
    orderButton?.focus();
  }

  const OUTCOMES = {
    missed: tc('a letter that was tried', 'missed'),
    found: tc('a letter that was tried', 'found'),
  };

  function outcomeOf(key: string) {
    if (board.tried.includes(key)) return misses.includes(key) ? 'missed' : 'found';
  }
</script>

<div
  role="group"
  dir={board.direction}
  aria-label={tc('the keyboard', 'Letters')}
  class={['keyboard stack', { wide: qwerty || size > 27, dense: size > 30, crowded: size > 50 }]}
  style:--columns={lines.length === 1 && size > 30 && size <= 33 ? 11 : undefined}
>
  {#each lines as line, index (index)}
    <!-- A phrase may have two scripts, and each line keeps the order of its own. -->
    <div class="line" dir="auto" translate="no">
      {#each line as key (key)}
        {const outcome = $derived(outcomeOf(key))}
        <!-- A used key is not `disabled`, which would drop the focus. -->
        <button
          class={['piece', outcome ?? (controller.recent.has(`guess ${key}`) && 'pressed')]}
          aria-label={outcome && `${labelOf(key)}, ${OUTCOMES[outcome]}`}
          aria-disabled={outcome !== undefined}
          onclick={() => outcome ?? controller.guess(key)}
        >
          <span lang={board.language}>{labelOf(key)}</span>
        </button>
      {/each}
      {#if latin && index === lines.length - 1}
        <button
          class="order"
          aria-label={t('{layout} order', { layout: orderName })}
          aria-pressed={qwerty}
          title={t('{layout} order', { layout: orderName })}
          onclick={switchOrder}
          bind:this={orderButton}
        >
          <span>{orderName.slice(0, 2)}<wbr />{orderName.slice(2)}</span>
        </button>
      {/if}
    </div>
  {/each}
</div>

<style>
  .keyboard {
    --columns: 9;
    --height: clamp(2rem, 6dvh, 3rem);
    gap: 4px;
  }

  @media (min-width: 50rem) and (min-height: 42rem) {
    .keyboard {
      --columns: 7;
    }
  }

  .keyboard.wide {
    --columns: 10;
  }

  .keyboard.dense {
    --height: clamp(1.6rem, 4.8dvh, 2.75rem);
  }

  .keyboard.crowded {
    --columns: 12;
    --height: clamp(1.6rem, 4.4dvh, 2.5rem);
  }

  .line {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
  }

  button {
    width: calc((100% + 3px) / var(--columns) - 4px);
    height: var(--height);
    border-radius: 0.35rem;
    font-size: 1.15rem;
    line-height: 1;
  }

  .order {
    border: 1px solid var(--line);
    color: var(--ink-soft);
    font-size: 0.5625rem;
    font-weight: 700;
  }

  .order[aria-pressed='true'] {
    border-color: var(--gold);
    color: var(--accent);
  }

  .pressed {
    background: var(--cream-shade);
  }

  .found,
  .missed {
    box-shadow: none;
    cursor: default;
  }

  .found {
    background: var(--gold);
    text-decoration: underline;
    text-underline-offset: 0.15em;
  }

  .missed {
    background:
      linear-gradient(to top right, #0000 48%, var(--bad) 0 52%, #0000 0) center / 70% 70% no-repeat,
      var(--card);
    color: var(--ink-soft);
  }

  .order span {
    display: inline-block;
    width: min-content;
  }
</style>
