<script lang="ts">
  import Mark from './Mark.svelte';
  import { MARKS, type MarkKind } from './marks';

  const { live }: { live: boolean } = $props();

  const KINDS: MarkKind[] = ['won', 'lost', 'forfeited', 'playing', 'stuck'];
</script>

<ul class="row muted" aria-hidden="true">
  {#each KINDS as kind (kind)}<li><Mark {kind} />{MARKS[kind]}</li>{/each}
  {#if live}<li><Mark kind="outOfTime" />{MARKS.outOfTime}</li>{/if}
  <li><Mark kind="won" late />Late</li>
</ul>

<style>
  ul {
    --mark: 1.2rem;
    margin-bottom: calc(-1 * var(--space-2));
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.375rem;
  }
</style>
