<!-- @component One tile, which turns over when it gets its letter. It fills its parent. -->
<script lang="ts">
  import { BLANK, letterCount } from './phrase';

  interface Props {
    text?: string;
    /** How many signs or letters that belong with the text are still to be found. */
    hidden?: number;
    /** The text is the letters of a Korean syllable, some of them blank. */
    inParts?: boolean;
    /** `missed` is a letter shown only because the game is over. */
    tone?: 'plain' | 'highlighted' | 'missed';
    /** Its back glows for a moment before it turns. */
    lightsFirst?: boolean;
    lang?: string;
  }
  const {
    text = '',
    hidden = 0,
    inParts = false,
    tone = 'plain',
    lightsFirst,
    lang,
  }: Props = $props();

  /** These vowels are written under the first consonant, and not beside it. */
  const STACKED = /^.[ㅗㅛㅜㅠㅡ].?$/;

  const letters = $derived(letterCount(text));
</script>

<span class={['tile', { up: text, lit: lightsFirst }]} {lang}>
  <span class="back"></span>
  <span class="face piece {tone}">
    {#if inParts}
      <span class={['parts', { many: text.length > 4, stacked: STACKED.test(text) }]}>
        {#each text as part, index (index)}
          {#if part === BLANK}<span class="gap"></span>{:else}<span>{part}</span>{/if}
        {/each}
      </span>
    {:else}
      <span class={{ signed: text.length > 1, conjunct: letters > 1 }}>{text}</span>
      {#if text && hidden}
        <span class="gaps">
          {#each { length: hidden }}<span class="gap"></span>{/each}
        </span>
      {/if}
    {/if}
  </span>
</span>

<style>
  .tile {
    display: grid;
    height: 100%;
  }

  /* One side narrows to an edge and the other widens from it. A 3D turn would blur the letter. */
  .tile > span {
    display: grid;
    grid-area: 1 / 1;
    place-content: center;
    min-width: 0;
    border-radius: 0.18em;
    line-height: 1;
    transition: scale 180ms calc(var(--delay, 0ms) + 180ms) ease-out;
  }

  .up > .back,
  .tile:not(.up) > .face {
    scale: 0 1;
    transition: scale 180ms var(--delay, 0ms) ease-in;
  }

  .back {
    border: 1px solid var(--gold);
    background:
      radial-gradient(circle, var(--gold) 0.07em, #0000 0.085em),
      repeating-linear-gradient(45deg, #dcb45a33 0 1px, #0000 0 0.2em),
      repeating-linear-gradient(-45deg, #dcb45a33 0 1px, #0000 0 0.2em) var(--green-shade);
    box-shadow:
      inset 0 0 0 0.08em var(--green-shade),
      0 0.08em 0.2em #0006;
  }

  .lit > .back {
    animation: light 150ms calc(var(--delay) - var(--lit)) forwards;
  }

  @keyframes light {
    to {
      box-shadow:
        inset 0 0 0 1em #ffe9a8,
        0 0 0.7em 0.1em var(--gold);
    }
  }

  .face {
    position: relative;
    white-space: nowrap;
  }

  .signed {
    font-size: 0.85em;
  }

  .conjunct {
    font-size: 0.66em;
  }

  .parts {
    display: grid;
    grid-template-columns: 1fr 1fr;
    place-items: center;
    gap: 0.1em;
    font-size: 0.6em;
  }

  .stacked {
    grid-template-columns: 1fr;
    font-size: 0.5em;
    line-height: 0.9;
  }

  .many {
    font-size: 0.48em;
  }

  /* A small hidden tile, for each part that is still to be found. */
  .gap {
    width: 0.7em;
    height: 0.7em;
    border-radius: 0.15em;
    background: var(--green-shade);
  }

  /* Bars along the edge. A dot under a letter would be read as a sign. */
  .gaps {
    position: absolute;
    inset: auto 0.08em 0.03em;
    display: flex;
    justify-content: center;
    gap: 0.06em;
  }

  .gaps > .gap {
    width: 1em;
    height: 0.1em;
  }

  .highlighted {
    background-color: var(--gold);
    box-shadow:
      inset 0 -0.12em var(--gold-shade),
      0 0 0.4em #dcb45a88;
  }

  .missed {
    background: var(--red);
    box-shadow: none;
    color: var(--cream);
    font-style: italic;
    font-synthesis-style: none;
    font-weight: 400;
  }
</style>
