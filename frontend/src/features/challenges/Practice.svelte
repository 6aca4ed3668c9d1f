<!-- @component The secrets that a player lost, gave up on, or won with difficulty. -->
<script lang="ts">
  import type { Session } from '$lib/api/games';
  import { t, tc } from '$lib/i18n';
  import { links } from '$lib/links';
  import Section from '$lib/ui/Section.svelte';
  import type { LoadedGame } from '$games/interface';

  const { sessions, game }: { sessions: Session[]; game: LoadedGame } = $props();

  function troubleWith(session: Session) {
    if (session.status === 'won') return game.view.difficulty?.(session);
    return {
      playing: undefined,
      lost: tc('a word that the player did not find', 'It got away'),
      forfeited: t('You gave up'),
    }[session.status];
  }

  // A secret that came up twice is listed once.
  const hard = $derived([
    ...new Map(sessions.filter(troubleWith).map((each) => [`${each.secret}`, each])).values(),
  ]);
</script>

<Section title={t('Words to practise')}>
  {#if hard.length}
    <ul class="plain">
      {#each hard as session (session.id)}
        <li>
          <a class="row between" href={links.game(session.id)}>
            <bdi translate="no">{session.secret}</bdi>
            <span class="muted">{troubleWith(session)}</span>
          </a>
        </li>
      {/each}
    </ul>
  {:else}
    <p class="host">{t('None at all. Not one of them gave you any trouble.')}</p>
  {/if}
</Section>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 14rem), 1fr));
    gap: var(--space-2);
  }

  a {
    align-items: baseline;
    gap: 0 var(--space-3);
    height: 100%;
    padding: var(--space-2) var(--space-3);
    border-inline-start: 4px solid var(--gold);
    border-radius: var(--radius);
    background: var(--paper);
    color: inherit;
    text-decoration: none;
  }

  a:hover bdi {
    text-decoration: underline;
  }

  bdi {
    font: 600 1.35rem/1.3 var(--font-display);
  }
</style>
