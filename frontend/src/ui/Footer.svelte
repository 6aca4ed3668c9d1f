<script lang="ts">
  const LINKS = {
    '/': 'Play',
    '/dailies': 'Past puzzles',
    '/rules': 'Rules',
    '/analysis': 'Analysis',
    '/leaderboards': 'Leaderboards',
    '/packs': 'Your phrases',
    '/challenges': 'Challenges',
    '/account': 'Account',
    '/docs': 'API',
    '/credits': 'Credits',
  };
</script>

<footer>
  <nav aria-label="The house">
    {#each Object.entries(LINKS) as [href, name] (href)}
      <a {href}>{name}</a>
    {/each}
  </nav>
</footer>

<style>
  footer {
    padding: var(--space-4);
    border-top: 1px solid var(--line);
  }

  nav {
    text-align: center;
    text-wrap: balance;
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
