<!-- @component One player's place and points, over a bar as long as their share of `most`. -->
<script lang="ts">
  import { Tween } from 'svelte/motion';
  import { number, plural, t } from '$lib/i18n';
  import Icon from '$lib/ui/Icon.svelte';
  import PlayerName from './PlayerName.svelte';
  import type { Ranked } from './ranking';
  import { motion } from './time.svelte';

  interface Props {
    player: Ranked;
    most: number;
    /** The points of the latest round. */
    gain?: number;
    /** Places risen in it, or fallen. */
    climb?: number;
    marked?: boolean;
  }
  const { player, most, gain, climb = 0, marked = false }: Props = $props();
  const total = $derived(player.points);
  const points = Tween.of(() => total, { duration: motion(900) });
</script>

<div class={['inline', { marked, leading: player.place === 1 && total > 0 }]}>
  <i style:scale="{most ? points.current / most : 0} 1"></i>
  <b class="place">{(total && player.place) || '–'}</b>
  <PlayerName name={player.name} />
  {#if marked}<span class="visually-hidden">{t('(you)')}</span>{/if}
  {#if climb > 0}
    <span
      class="climb"
      role="img"
      aria-label={plural('up {count} place', 'up {count} places', climb)}
    >
      <Icon name="up" />{climb}
    </span>
  {/if}
  <span class="gain">
    {#if gain}<bdi dir="ltr">+{gain}</bdi>{/if}
  </span>
  <b class="points">{number(Math.round(points.current))}</b>
  <span class="visually-hidden">{plural('point', 'points', total)}</span>
</div>

<style>
  div {
    position: relative;
    gap: 0.4em;
    min-height: 1.95em;
    padding-inline: 0.3em 0.6em;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 0.45em;
    background: #0a2a1e;
    isolation: isolate;
    line-height: 1.3;
  }

  i {
    position: absolute;
    inset: 0;
    z-index: -1;
    background: #246b4c;
    transform-origin: left;
  }

  :global([dir='rtl']) i {
    transform-origin: right;
  }

  .leading {
    border-color: var(--gold-shade);
    background: var(--gold);
    color: var(--charcoal);
  }

  .leading i {
    background: linear-gradient(#fff6, #fff0 70%);
  }

  .marked {
    outline: 2px solid var(--cream);
  }

  b {
    font-family: var(--font-display);
    font-weight: 600;
  }

  .place {
    flex: none;
    min-width: 1.3em;
    text-align: center;
  }

  .climb,
  .gain {
    flex: none;
    color: #c4f5d8;
    font-size: 0.8em;
    font-weight: 700;
  }

  .leading :is(.climb, .gain) {
    color: inherit;
  }

  .gain {
    margin-inline-start: auto;
  }

  .points {
    flex: none;
    min-width: 2.2em;
    font-size: 1.1em;
    text-align: end;
  }
</style>
