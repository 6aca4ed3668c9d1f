<!-- @component The face of a link or button that leads to one game. -->
<script lang="ts">
  import type { SupportedGame } from '$games/interface';
  import Icon from '$lib/ui/Icon.svelte';
  import Badge from '$games/Badge.svelte';

  const { game, title, note }: { game: SupportedGame; title?: string; note: string } = $props();
</script>

<span class="link-card card">
  <Badge {game} />
  <span><b>{title ?? game.title}</b> <span class="muted">{note}</span></span>
  <Icon name="forward" />
</span>

<style>
  .link-card {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-3);
    height: 100%;
    padding: 0.3rem;
    border-radius: 0.9rem;
    color: var(--ink);
    line-height: 1.3;
    text-align: start;
  }

  .link-card:hover {
    border-color: var(--accent);
  }

  b {
    display: block;
    overflow-wrap: anywhere;
    font: 600 1rem var(--font-display);
  }
</style>
