<!-- @component A link to one game or challenge. Each of its lines stays one line. -->
<script lang="ts">
  import type { SupportedGame } from '$games/interface';
  import Icon from '$lib/ui/Icon.svelte';
  import Badge from '$games/Badge.svelte';

  interface Props {
    href: string;
    game?: SupportedGame;
    title?: string | null;
    note: string;
  }
  const { href, game, title, note }: Props = $props();
</script>

{#if game}
  <a class="card" {href}>
    <Badge {game} />
    <span class="stack">
      <b class="ellipsis">{title ?? game.title}</b> <span class="muted ellipsis">{note}</span>
    </span>
    <Icon name="forward" />
  </a>
{/if}

<style>
  a {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-3);
    height: 100%;
    padding: 0.3rem;
    border-radius: 0.9rem;
    color: var(--ink);
    line-height: 1.3;
    box-shadow: none;
    text-decoration: none;
  }

  a:hover {
    border-color: var(--accent);
  }

  .stack {
    gap: 0;
  }

  b {
    font: 600 1rem var(--font-display);
  }
</style>
