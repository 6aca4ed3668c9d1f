<!-- @component One game's figures, at a level or in its dailies. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$lib/i18n';
  import type { LoadedGame } from '$games/interface';
  import Badge from '$games/Badge.svelte';
  import Figures from '$lib/ui/Figures.svelte';
  import WinsChart from './WinsChart.svelte';

  interface Props {
    game: LoadedGame;
    kind: string;
    figures: Record<string, number>;
    wins: Record<string, number>;
    children?: Snippet;
  }
  const { game, kind, figures, wins, children }: Props = $props();
</script>

<li class="card stack gap-3">
  <div class="title inline gap-3">
    <Badge {game} />
    <h3>
      {game.title}
      <span class="muted">{kind}</span>
    </h3>
  </div>
  <Figures {figures} />
  {@render children?.()}
  {#if Object.keys(wins).length}
    <WinsChart {wins} heading={game.view.triesHeading} />
  {:else}
    <p class="host soft">{t('No wins to chart. The pencil stays sharp.')}</p>
  {/if}
</li>

<style>
  li {
    flex: 1 1 19rem;
  }

  h3 span {
    display: block;
    font: 400 0.875rem/1.4 var(--font-text);
  }

  p {
    font-size: 1rem;
  }
</style>
