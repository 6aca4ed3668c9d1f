<!-- @component A player's counter and name. One wider than `room` letters takes two smaller lines. -->
<script lang="ts">
  import { widthOf } from './nameWidth';
  import Token from './Token.svelte';

  const { name, room = 12 }: { name: string; room?: number } = $props();
</script>

<Token {name} />
<bdi class={['ellipsis', { long: widthOf(name) > room }]}>{name}</bdi>

<style>
  bdi {
    font: 600 1em/1.3 var(--font-display);
    text-align: left;
  }

  /* Beside its counter, whichever way the name itself reads. */
  :global([dir='rtl']) bdi {
    text-align: right;
  }

  .long {
    max-height: 2.1em;
    font-size: var(--long-name, 0.8em);
    line-height: 1.05;
    white-space: normal;
  }
</style>
