<!-- @component One tile, which turns over when it gets its letter. It fills its parent. -->
<script lang="ts">
  interface Props {
    letter?: string;
    /** `missed` is a letter shown only because the game is over. */
    tone?: 'plain' | 'highlighted' | 'missed';
  }
  const { letter, tone = 'plain' }: Props = $props();
</script>

<span class={['tile', { up: letter }]}>
  <span class="back"></span>
  <span class="face piece {tone}">{letter}</span>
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
    font-weight: 400;
  }
</style>
