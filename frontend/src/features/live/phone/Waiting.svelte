<script lang="ts">
  import type { Entry, Standing } from '$lib/api/challenges';
  import { plural, t } from '$lib/i18n';
  import type { LoadedGame } from '$games/interface';
  import { levelOf } from '$games/levels';
  import PlayingAs from '$games/PlayingAs.svelte';
  import Rename from '$features/challenges/Rename.svelte';
  import Token from '$features/room/Token.svelte';
  import Frame from '$features/room/Frame.svelte';

  interface Props {
    entry: Entry;
    standing: Standing;
    game: LoadedGame;
    title: string;
    onchanged: () => Promise<void>;
  }
  const { entry, standing, game, title, onchanged }: Props = $props();
</script>

<Frame
  {title}
  note={plural('{count} round', '{count} rounds', entry.challenge.rounds)}
  heading={t('You are in, {name}', { name: standing.name })}
>
  {#snippet above()}<span class="token"><Token name={standing.name} /></span>{/snippet}
  <p class="host">{t('Make yourself comfortable. The first round will appear here by itself.')}</p>
  <div class="rules stack gap-1">
    <h3>{t('How to play')}</h3>
    <p>{levelOf(game, entry.challenge.level).rules}</p>
    <p class="muted">
      {t('Spare tries earn points, each hint halves them, and speed settles a tie.')}
    </p>
  </div>
  <div class="row middle"><Rename {entry} {onchanged} /><PlayingAs {entry} compact /></div>
</Frame>

<style>
  .token {
    display: grid;
    justify-content: center;
    font-size: min(4.5rem, 10dvh);
  }

  .token :global(svg) {
    animation: sway 2.5s ease-in-out infinite alternate;
  }

  .rules {
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--card);
    line-height: 1.35;
  }

  @keyframes sway {
    from {
      rotate: -12deg;
    }

    to {
      rotate: 12deg;
    }
  }
</style>
