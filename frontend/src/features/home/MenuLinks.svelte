<script lang="ts">
  import { t, tc } from '$lib/i18n';
  import { links } from '$lib/links';
  import Icon, { type IconName } from '$lib/ui/Icon.svelte';

  const { packs }: { packs: boolean } = $props();

  const HOMEWORK = links.newChallenge({ source: 'list' });
  const LINKS: [href: string, icon: IconName, said: string, name: string][] = [
    [links.rules(), 'book', t('“Remind me of the rules.”'), tc('link to a page', 'Rules')],
    [
      links.analysis(),
      'chart',
      t('“How am I doing?”'),
      tc('link to the page of your own statistics', 'Analysis'),
    ],
    [
      links.credits(),
      'mask',
      t('“Who is behind all this?”'),
      tc('link to the page of acknowledgements', 'Credits'),
    ],
    [HOMEWORK, 'check', t('“I have a class to teach.”'), t('Set homework')],
    [
      links.newChallenge({ source: 'secret' }),
      'letter',
      t('“I have people to stump.”'),
      t('Challenge a friend'),
    ],
    [links.newShow(), 'again', t('“Bring on the wheel.”'), t('The show, for a room')],
    [links.groups(), 'people', t('“We meet every week.”'), t('A class, a family or friends')],
    [links.packs(), 'pen', t('“I brought my own phrases.”'), t('For a class or a party')],
    [links.leaderboards(), 'cup', t('“Who must I beat?”'), t('Leaderboards')],
  ];
  const offered = $derived(LINKS.filter(([href]) => packs || href !== links.packs()));
</script>

<section class="stack gap-2" aria-labelledby="links">
  <h2 id="links">{t('A word with the host')}</h2>
  <ul class="plain">
    {#each offered as [href, icon, said, name] (href)}
      <li class={{ homework: href === HOMEWORK }}>
        <a class="inline gap-3" {href}>
          <span class="badge centre"><Icon name={icon} /></span>
          <span><span class="host">{said}</span> <span class="muted">{name}</span></span>
        </a>
      </li>
    {/each}
  </ul>
</section>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 17rem), 1fr));
    column-gap: var(--space-4);
  }

  a {
    padding: var(--space-2);
    border-radius: var(--radius-large);
    color: var(--ink);
    line-height: 1.2;
    text-decoration: none;
  }

  a:hover {
    background: var(--card);
  }

  .badge {
    flex: none;
    width: 2.75rem;
    height: 2.75rem;
    border: 1px solid var(--gold-shade);
    border-radius: 50%;
    color: var(--accent);
    font-size: 1.1rem;
  }

  .host {
    display: block;
  }

  /* A wide screen has it higher up. */
  @media (min-width: 50rem) {
    .homework {
      display: none;
    }
  }
</style>
