<script lang="ts">
  import { links } from '../links';

  const LINKS = {
    Play: links.play(),
    'Past puzzles': links.calendar(),
    Rules: links.rules(),
    Analysis: links.analysis(),
    Leaderboards: links.leaderboards(),
    'Your phrases': links.packs(),
    Challenges: links.newChallenge(),
    Groups: links.groups(),
    Account: links.account(),
    API: links.docs(),
    Credits: links.credits(),
  };
</script>

<footer>
  <nav class="centred" aria-label="The house">
    {#each Object.entries(LINKS) as [name, href] (href)}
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
