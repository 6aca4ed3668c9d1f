<!-- @component One of today's puzzles. It is bright until it has been played. -->
<script lang="ts">
  import type { Schemas } from '$lib/api/client';
  import { plural, t, tc } from '$lib/i18n';
  import type { SupportedGame } from '$games/interface';
  import Icon from '$lib/ui/Icon.svelte';

  interface Props {
    game: SupportedGame;
    record?: Schemas['DailyRecord'];
    /** The record has not come yet, so nothing is said of it. */
    waiting: boolean;
    onclick: () => void;
  }
  const { game, record, waiting, onclick }: Props = $props();

  const LABELS = {
    new: tc('button: start playing', 'Play'),
    playing: tc('button: go on with a game', 'Resume'),
    won: tc('how a puzzle ended', 'Solved'),
    lost: tc('how a puzzle ended', 'Lost'),
    forfeited: tc('how a puzzle ended', 'Given up'),
  };
  const status = $derived(record?.today?.status ?? 'new');
  const over = $derived(status !== 'new' && status !== 'playing');
</script>

<button class={[status, { over }]} {onclick}>
  <span class="logo" style:--ground={game.colour}><game.Logo /></span>
  <span class="words">
    <b>{game.title}</b>
    <span class="tagline">{over ? t('See your result, and share it.') : game.tagline}</span>
    <span class="state row" style:visibility={waiting ? 'hidden' : undefined}>
      <span class="label inline">
        {#if over}<Icon name={status === 'won' ? 'check' : 'close'} />{/if}
        {LABELS[status]}
      </span>
      {#if record?.current_streak}
        <span class="streak inline">
          <Icon name="flame" />{plural('{n}-day streak', '{n}-day streak', record.current_streak)}
        </span>
      {/if}
    </span>
  </span>
</button>

<style>
  button {
    --soft: #55563f;
    --fire: var(--red);
    display: grid;
    grid-template-columns: 31% minmax(0, 1fr);
    align-items: stretch;
    overflow: hidden;
    border-radius: 0.9rem;
    background: var(--cream);
    box-shadow: 0 5px 12px -4px #000a;
    color: var(--charcoal);
    text-align: start;
    transition: translate 150ms;
  }

  .over {
    --soft: var(--ink-soft);
    --fire: var(--accent);
    background: var(--green-shade);
    box-shadow: 0 0 0 1px var(--line);
    color: var(--ink);
  }

  .logo {
    position: relative;
    background: radial-gradient(#fff2, #0003) var(--ground, var(--green));
  }

  /* It fills whatever room the words leave, and asks for none. */
  .logo > :global(svg) {
    position: absolute;
    inset: 9%;
    width: 82%;
    height: 82%;
    filter: drop-shadow(0 2px 2px #0006);
  }

  .words {
    display: grid;
    align-content: center;
    padding-block: 0.4rem 0.5rem;
    padding-inline: var(--space-3) var(--space-2);
    line-height: 1.25;
  }

  b {
    font: 600 min(1.3rem, 5.4vw) / 1.15 var(--font-display);
  }

  .tagline {
    color: var(--soft);
    font-size: min(0.875rem, 3.8vw);
  }

  .state {
    gap: 0 0.6rem;
    margin-top: 0.3rem;
    font-size: min(0.875rem, 4vw);
    font-weight: 700;
  }

  .label,
  .streak {
    gap: 2px;
    min-height: 1.85em;
  }

  .new .label,
  .playing .label {
    padding-inline: 1.4em;
    border-radius: 1em;
    background: linear-gradient(#fff6, #fff0) var(--gold);
    box-shadow: 0 2px var(--gold-shade);
  }

  .playing .label {
    padding-inline: 0.9em;
    background: var(--green);
    box-shadow: 0 2px var(--green-shade);
    color: var(--cream);
  }

  .over .label {
    color: var(--bad);
  }

  .won .label {
    color: var(--good);
  }

  .streak {
    color: var(--fire);
  }

  .streak :global(svg) {
    fill: currentColor;
    fill-rule: evenodd;
    stroke: none;
  }

  @media (hover: hover) {
    button:hover {
      translate: 0 -3px;
    }
  }

  @media (min-width: 50rem) {
    button {
      grid-template: minmax(7.5rem, 1fr) auto / minmax(0, 1fr);
    }

    .words {
      padding: var(--space-3) var(--space-4) var(--space-4);
    }

    b {
      font-size: min(1.5rem, 2.5vw);
    }

    .state {
      justify-content: space-between;
      margin-top: var(--space-2);
      font-size: min(1rem, 1.65vw);
    }
  }
</style>
