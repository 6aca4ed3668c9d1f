<script lang="ts">
  import { t, tc } from '../i18n';
  import { links } from '../links';

  const LINKS = [
    [tc('button: start playing', 'Play'), links.play()],
    [t('Past puzzles'), links.calendar()],
    [tc('link to a page', 'Rules'), links.rules()],
    [tc('link to the page of your own statistics', 'Analysis'), links.analysis()],
    [t('Leaderboards'), links.leaderboards()],
    [t('Your phrases'), links.packs()],
    [t('Challenges'), links.newChallenge()],
    [t('Groups'), links.groups()],
    [tc('link to a page', 'Account'), links.account()],
    [t('API'), links.docs()],
    [tc('link to the page of acknowledgements', 'Credits'), links.credits()],
  ];
</script>

<footer>
  <nav class="centred" aria-label={tc('name of the links to the rest of the site', 'The house')}>
    {#each LINKS as [name, href] (href)}
      <a {href}>{name}</a>
    {/each}
  </nav>
</footer>

<style>
  footer {
    padding: var(--space-4);
    border-top: 1px solid var(--line);
  }

  a {
    display: inline-block;
    padding: var(--space-2) clamp(0.4rem, 1.5vw, 0.625rem);
    color: var(--ink-soft);
    font-size: 0.875rem;
    text-decoration: none;
  }

  a:hover {
    text-decoration: underline;
  }
</style>
