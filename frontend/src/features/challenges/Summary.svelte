<!-- @component How a player did, once they have played all that they can. -->
<script lang="ts">
  import type { Standing } from '$lib/api/challenges';
  import { plural, rich, richPlural, t } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
  import Confetti from '$games/board/Confetti.svelte';
  import PlayingAs from '$games/PlayingAs.svelte';
  import HostFace from '$lib/ui/HostFace.svelte';
  import { ordinal } from '$lib/ui/words';
  import type { ChallengeDetails } from './participation';
  import Rounds from './Rounds.svelte';

  const { details, standing }: { details: ChallengeDetails; standing: Standing } = $props();
  const { rounds, finished } = $derived(details);
  const { points, won, clean, played, late, place } = $derived(standing);
  const complete = $derived(finished === rounds);

  const says = $derived.by(() => {
    if (!played) return t('The clock got there first. Whoever set it can give you more time.');
    if (!complete) return t('The clock got there first. What you played in time still counts.');
    if (won === rounds && clean < won)
      return t('You got them all in the end. Some put up a fight.');
    if (won === rounds) return t('Not one got past you. I shall need harder secrets.');
    if (won * 2 >= rounds) return t('Very well played. I had hoped to keep more of those.');
    return t('You kept going to the very end, and I admire that.');
  });
</script>

{#snippet b(text: string)}<b>{text}</b>{/snippet}

<section class="panel" aria-labelledby="summary">
  <div class="stack">
    <div class="verdict inline gap-3 middle">
      <HostFace />
      <div>
        <h2 id="summary">{complete ? t('All done!') : t('Time is up')}</h2>
        <p class="host">{says}</p>
      </div>
    </div>
    <ul class="plain totals">
      <li><Rich text={richPlural('<b>{n}</b> point', '<b>{n}</b> points', points)} {b} /></li>
      <li><Rich text={rich('<b>{won} of {rounds}</b> won', { won, rounds })} {b} /></li>
      {#if place && played}<li>
          <Rich text={rich('<b>{place}</b> place', { place: ordinal(place) })} {b} />
        </li>{/if}
    </ul>
    <Rounds {details} />
    {#if late}
      <p class="centred">
        {plural(
          '{count} game ended late, and earned nothing.',
          '{count} games ended late, and earned nothing.',
          late,
        )}
      </p>
    {/if}
    <PlayingAs entry={details} />
  </div>
</section>

{#if complete && won}<Confetti />{/if}

<style>
  .stack {
    max-width: 30rem;
    margin-inline: auto;
  }

  .verdict {
    font-size: 1.5rem;
  }

  h2 {
    color: var(--accent);
    font-size: clamp(1.7rem, 1.3rem + 1.6vw, 2.3rem);
  }

  .host {
    font-size: 1rem;
    text-wrap: pretty;
  }

  .totals {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  li {
    flex: 1 1 auto;
    padding: var(--space-3) var(--space-1) var(--space-2);
    border-radius: var(--radius-large);
    background: var(--cream);
    box-shadow:
      inset 0 -3px var(--cream-shade),
      0 2px 4px #0006;
    color: var(--charcoal);
    font-size: 0.875rem;
    text-align: center;
  }

  b {
    display: block;
    font: 600 clamp(1.4rem, 1rem + 2.4vw, 2.2rem) / 1 var(--font-display);
  }
</style>
