<!-- @component The best three, who rise from third to first. Its size follows the font's. -->
<script lang="ts">
  import { plural, t, tc } from '$lib/i18n';
  import HostFace from '$lib/ui/HostFace.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { ordinal } from '$lib/ui/words';
  import { widthOf } from './nameWidth';
  import { medallists, type Ranked } from './ranking';
  import Token from './Token.svelte';

  interface Props {
    players: Ranked[];
    /** The time between one and the next, in milliseconds. */
    beat?: number;
    say?: (points: number) => string;
  }
  const { players, beat = 0, say = (n) => plural('{n} point', '{n} points', n) }: Props = $props();
  const best = $derived(medallists(players));
</script>

<ol class="plain" aria-label={t('The podium')}>
  {#each best as { player, name, place, points }, index (player)}
    <li class="place-{place}" style:order={[2, 1, 3][index]} style:--at="{(2 - index) * beat}ms">
      <div class="winner stack">
        {#if place === 1}<span class="cup"><Icon name="cup" /></span>{/if}
        <span class="token"><Token {name} /></span>
        <bdi class={{ long: widthOf(name) > 12 }}>{name}</bdi>
      </div>
      <div class="plinth">
        <b>{ordinal(place!)}</b>
        <span>{say(points)}</span>
      </div>
    </li>
  {:else}
    <li class="place-1">
      <div class="winner stack">
        <span class="token"><HostFace /></span><bdi>
          {tc('as in a casino: the host’s side', 'The house')}
        </bdi>
      </div>
      <div class="plinth"><b>{ordinal(1)}</b> <span>{t('Nobody scored')}</span></div>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 0.4em;
  }

  /* With two, an empty third keeps the winner in the middle. */
  ol:has(li:nth-child(2):last-child)::after {
    content: '';
    flex: 0 1 9.5em;
    order: 3;
  }

  li {
    --metal: #d59a68;
    --height: 4.4em;
    flex: 0 1 9.5em;
    min-width: 0;
    text-align: center;
  }

  .place-2 {
    --metal: #dcdcd2;
    --height: 5.9em;
  }

  .place-1 {
    --metal: var(--gold);
    --height: 7.6em;
  }

  .winner {
    justify-items: center;
    gap: 0.25em;
    padding-bottom: 0.4em;
    animation: land 600ms calc(var(--at, 0ms) + 400ms) cubic-bezier(0.3, 1.5, 0.5, 1) backwards;
  }

  .cup {
    color: var(--accent);
    font-size: 1.7em;
    line-height: 1;
  }

  .token {
    display: grid;
    font-size: 1.6em;
  }

  .place-1 .token {
    border-radius: 50%;
    box-shadow: 0 0 1.4em 0.3em #dcb45a88;
    font-size: 2.1em;
  }

  bdi {
    font: 600 1.45em/1.1 var(--font-display);
  }

  .long {
    max-height: 3.3em;
    overflow: hidden;
    font-size: 1em;
  }

  .plinth {
    display: grid;
    align-content: start;
    height: var(--height);
    border-bottom: 0.2em solid #0004;
    padding-top: 0.6em;
    border-radius: 0.4em 0.4em 0 0;
    background: linear-gradient(#fff6, #fff0 45%, #0002) var(--metal);
    box-shadow: inset 0 0.25em #fff7;
    color: var(--charcoal);
    font-weight: 700;
    line-height: 1.2;
    animation: rise 600ms var(--at, 0ms) ease-out backwards;
  }

  b {
    font: 600 2em/1.1 var(--font-display);
  }

  @keyframes rise {
    from {
      clip-path: inset(100% 0 0);
    }
  }

  @keyframes land {
    from {
      opacity: 0;
      translate: 0 -2em;
    }
  }
</style>
