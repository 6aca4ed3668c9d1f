<!-- @component Some of the first rows of the standings, and the player's own if it is further down. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Ranked } from './ranking';
  import StandingRow from './StandingRow.svelte';

  interface Props {
    leaders: Ranked[];
    standing?: Ranked;
    /** How many of the first are shown elsewhere. */
    from?: number;
    label?: string;
  }
  const { leaders, standing, from = 0, label = t('The standings') }: Props = $props();
  const isMine = ({ player }: Ranked) => player === standing?.player;
  const below = $derived(leaders.length && standing?.place && !leaders.some(isMine));
  const rows = $derived([...leaders.slice(from), ...(below ? [standing!] : [])]);
</script>

{#if rows.length}
  <ol class="plain stack" aria-label={label}>
    {#each rows as player (player.player)}
      <li><StandingRow {player} most={leaders[0]!.points} marked={isMine(player)} /></li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    gap: 0.3em;
  }
</style>
