<!-- @component The misses as a picture: the gallows, or balloons for those who prefer them. -->
<script lang="ts">
  import { plural, t } from '$lib/i18n';
  import { preferences } from '$lib/preferences.svelte';
  import Balloons from './Balloons.svelte';
  import Gallows from './Gallows.svelte';

  interface Props {
    misses: number;
    free?: boolean;
    /** Whatever the player prefers. */
    balloons?: boolean;
  }
  const { misses, free = false, balloons = false }: Props = $props();

  const gentle = $derived(balloons || preferences.picture === 'gentle');
  const label = $derived.by(() => {
    if (free)
      return gentle ? t('Your friend floats away on six balloons') : t('Your friend walks free');
    if (gentle)
      return plural(
        'A friend who has lost {count} balloon of six',
        'A friend who has lost {count} balloons of six',
        misses,
      );
    return plural(
      'A gallows, with {count} stroke of six drawn',
      'A gallows, with {count} strokes of six drawn',
      misses,
    );
  });
</script>

<svg viewBox="0 0 116 100" role="img" aria-label={label}>
  {#if gentle}<Balloons {misses} {free} />{:else}<Gallows {misses} {free} />{/if}
</svg>

<style>
  svg {
    display: block;
    height: 100%;
    aspect-ratio: 1.16;
    overflow: visible;
    fill: none;
    stroke: var(--cream);
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
