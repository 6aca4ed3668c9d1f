<!-- @component Under a challenge's title: how far along it this board is, and whose it is. -->
<script lang="ts">
  import type { Entry } from '$lib/api/challenges';
  import { rich } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
  import Meter from '$lib/ui/Meter.svelte';
  import PlayingAs from '../PlayingAs.svelte';

  const { entry, round, playing }: { entry: Entry; round: number; playing: boolean } = $props();
  const { rounds } = $derived(entry.challenge);
</script>

<div class="inline gap-3">
  {#if rounds > 1}
    <p>
      <Rich text={rich('<unseen>Round</unseen> <b>{round}</b> of {rounds}', { round, rounds })}>
        {#snippet unseen(text)}<span class="visually-hidden">{text}</span>{/snippet}
        {#snippet b(text)}<b class="amount">{text}</b>{/snippet}
      </Rich>
    </p>
    <Meter share={(round - +playing) / rounds} />
  {/if}
  <PlayingAs {entry} compact />
</div>

<style>
  div {
    justify-content: end;
    padding-inline: var(--space-1);
    font-size: clamp(0.8125rem, 0.55rem + 1vmin, 1.05rem);
  }

  p {
    flex: none;
  }
</style>
