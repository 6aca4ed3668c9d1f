<!-- @component The face of a link or button that leads to one game. -->
<script lang="ts">
  import type { SupportedGame } from '../../games/interface';
  import Icon from '../../ui/Icon.svelte';

  const { game, title, note }: { game: SupportedGame; title?: string; note: string } = $props();
</script>

<span class="link-card card">
  <span class="logo"><game.Logo /></span>
  <span><b>{title ?? game.title}</b> <span class="muted">{note}</span></span>
  <Icon name="forward" />
</span>

<style>
  .link-card {
    display: grid;
    grid-template-columns: 4rem minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2);
    color: var(--ink);
    line-height: 1.3;
    text-align: start;
  }

  .link-card:hover {
    border-color: var(--accent);
  }

  .logo {
    display: grid;
    padding: var(--space-1);
    border-radius: var(--radius);
    background: var(--green);
  }

  b {
    display: block;
    overflow-wrap: anywhere;
    font: 600 1.05rem var(--font-display);
  }
</style>
