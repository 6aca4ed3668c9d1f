<!-- @component A link to a challenge, with how many of its rounds the player has `finished`. -->
<script lang="ts">
  import { roundsOf, type Challenge } from '$lib/api/challenges';
  import { plural, t, tc } from '$lib/i18n';
  import { links } from '$lib/links';
  import type { SupportedGame } from '$games/interface';
  import GameLinkCard from './GameLinkCard.svelte';

  interface Props {
    challenge: Challenge;
    finished: number;
    games: SupportedGame[];
  }
  const { challenge, finished, games }: Props = $props();
  const { id, title, status, pace } = $derived(challenge);
  const rounds = $derived(roundsOf(challenge));
  const game = $derived(games.find(({ game }) => game === challenge.game));
  const note = $derived.by(() => {
    if (finished === rounds) return t('All done. See how you did');
    if (status === 'closed') return tc('said of a challenge', 'It has closed');
    if (pace === 'live') return t('A live game. Go back in');
    return rounds > 1
      ? plural('{finished} of {n} round done', '{finished} of {n} rounds done', rounds, {
          finished,
        })
      : t('A challenge, not yet finished');
  });
</script>

<GameLinkCard href={links.challenge(id)} {game} {title} {note} />
