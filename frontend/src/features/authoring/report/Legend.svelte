<script lang="ts">
  import { tc } from '$lib/i18n';
  import Mark from './Mark.svelte';
  import { MARKS, type MarkKind } from './marks';

  const { timed }: { timed: boolean } = $props();

  const KINDS: MarkKind[] = ['won', 'helped', 'lost', 'forfeited', 'playing', 'stuck'];
</script>

<ul class="row muted" aria-hidden="true">
  {#each KINDS as kind (kind)}<li class="inline"><Mark {kind} />{MARKS[kind]}</li>{/each}
  {#if timed}<li class="inline"><Mark kind="out_of_time" />{MARKS.out_of_time}</li>{/if}
  <li class="inline">
    <Mark kind="won" late />{tc('a game: finished after the deadline', 'Late')}
  </li>
</ul>

<style>
  ul {
    --mark: 1.2rem;
    margin-bottom: calc(-1 * var(--space-2));
  }

  li {
    gap: 0.375rem;
  }
</style>
