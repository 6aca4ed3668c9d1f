<script lang="ts">
  import { labelOf } from './keys';

  const { guess }: { guess: string } = $props();
</script>

<bdi translate="no" class={{ piece: [...guess].length === 1 }}>{labelOf(guess)}</bdi>

<style>
  bdi {
    font: 600 1.05rem/1.2 var(--font-display);
  }

  .piece {
    display: inline-block;
    width: 1.4em;
    padding-bottom: 0.1em;
    font-size: 1.25rem;
    line-height: 1.4;
  }
</style>
