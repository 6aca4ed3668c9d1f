<!-- @component A peg with its initial, or an empty hole. `--peg` sets its size. -->
<script lang="ts">
  import { PEG_STYLES, type Colour } from './pegs';

  const { colour }: { colour: Colour | null } = $props();
</script>

{#key colour}
  {#if colour}
    <span
      class={['peg centre', { dark: PEG_STYLES[colour].dark }]}
      style:--paint={PEG_STYLES[colour].paint}
      data-initial={colour[0]}
      translate="no"
      aria-hidden="true"
    ></span>
  {:else}
    <span class="hole centre"></span>
  {/if}
{/key}

<style>
  span {
    flex: none;
    width: var(--peg, 1.6rem);
    height: var(--peg, 1.6rem);
    border-radius: 50%;
    font: 800 calc(var(--peg, 1.6rem) * 0.52) / 1 var(--font-text);
  }

  .peg {
    background: radial-gradient(circle at 32% 22%, #fff9, #fff0 30%) var(--paint);
    box-shadow:
      inset -0.08em -0.16em 0.25em #0005,
      0 0.1em 0.18em #0008;
    color: var(--charcoal);
    animation: drop 160ms ease-out;
    forced-color-adjust: none;
  }

  .peg::before {
    content: attr(data-initial);
    text-transform: uppercase;
  }

  .dark {
    color: #fff;
  }

  .hole {
    border: 1px solid #fbf4e266;
    background: #0007;
    box-shadow: inset 0 0.15em 0.3em #000a;
  }

  @keyframes drop {
    from {
      scale: 1.3;
    }
  }
</style>
