<!-- @component A link to one game, challenge or group. -->
<script lang="ts">
  import type { SupportedGame } from '$games/interface';
  import Icon, { type IconName } from '$lib/ui/Icon.svelte';
  import Badge from '$games/Badge.svelte';

  interface Props {
    href: string;
    game?: SupportedGame;
    /** In place of a game's badge. */
    icon?: IconName;
    title?: string | null;
    note: string;
  }
  const { href, game, icon, title, note }: Props = $props();
</script>

{#if game || icon}
  <a class="card" {href}>
    {#if game}<Badge {game} />{:else}<span class="icon centre"><Icon name={icon!} /></span>{/if}
    <span class="stack">
      <b class={{ ellipsis: title }}>{title ?? game?.title}</b> <span class="muted">{note}</span>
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
    line-height: 1.15;
    box-shadow: none;
    text-decoration: none;
  }

  a:hover {
    border-color: var(--accent);
  }

  .icon {
    width: 3.5rem;
    height: 2.75rem;
    border-radius: var(--radius);
    background: var(--green);
    color: var(--gold);
    font-size: 1.25rem;
  }

  .stack {
    gap: 0;
  }

  .muted {
    line-height: inherit;
  }

  b {
    font: 600 1rem var(--font-display);
  }
</style>
