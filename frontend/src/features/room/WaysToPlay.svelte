<!-- @component The two ways for a room to play. The group and the pack go along to the other. -->
<script lang="ts">
  import { t, tc } from '$lib/i18n';
  import { addQuery, links } from '$lib/links';
  import { address } from '$lib/router.svelte';

  const { current }: { current: 'race' | 'show' } = $props();

  const WAYS = [
    [
      'race',
      links.newLiveGame(),
      tc('a way to play together', 'A race'),
      t('All at once, each on a phone'),
    ],
    [
      'show',
      links.newShow(),
      tc('a way to play together', 'The show'),
      t('Take turns to spin the wheel'),
    ],
  ] as const;
</script>

<nav aria-label={t('Ways to play together')}>
  {#each WAYS as [way, link, title, note] (way)}
    <a class="inset" href={addQuery(link, address.search)} aria-current={way === current && 'page'}>
      <b>{title}</b>
      {note}
    </a>
  {/each}
</nav>

<style>
  nav {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }

  a {
    padding: var(--space-1) var(--space-2);
    color: var(--ink);
    font-size: 0.8rem;
    line-height: 1.2;
    text-align: center;
    text-decoration: none;
  }

  b {
    display: block;
    font: 600 min(1.15rem, 5vw) / 1.3 var(--font-display);
  }

  [aria-current='page'] {
    background: var(--ink);
    color: var(--on-ink);
  }
</style>
