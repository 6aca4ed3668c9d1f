<script lang="ts">
  import { deleteChallenge } from '$lib/api/challenges';
  import { api, type Schemas } from '$lib/api/client';
  import type { GameInfo } from '$lib/api/games';
  import { plural, t } from '$lib/i18n';
  import { asUser } from '$lib/identity/user';
  import { links } from '$lib/links';
  import { dayOf } from '$lib/ui/dates';
  import DeletableList from '$lib/ui/DeletableList.svelte';
  import Section from '$lib/ui/Section.svelte';
  import { DELETION_WARNING, nameOf, stateOf } from './wording';

  type Progress = Schemas['ChallengeProgress'];

  const { games }: { games: GameInfo[] } = $props();

  function load(cursor?: string) {
    return asUser(() => api.get('/users/me/challenges', { query: { cursor, limit: 10 } }));
  }

  function progressOf({ players, begun, finished }: Progress) {
    if (!players) return t('Nobody has joined');
    const waiting = players - begun;
    const counts = { finished, players };
    return waiting
      ? plural(
          '{finished} of {players} finished, {n} not begun',
          '{finished} of {players} finished, {n} not begun',
          waiting,
          counts,
        )
      : t('{finished} of {players} finished', counts);
  }

  function describe(progress: Progress) {
    const { challenge } = progress;
    const game = games.find(({ game }) => game === challenge.game);
    const when = challenge.ends_at
      ? stateOf(challenge)
      : t('Set on {date}', { date: dayOf(challenge.created_at) });
    const rounds = plural('{count} round', '{count} rounds', challenge.rounds);
    return {
      name: nameOf(challenge, game?.title ?? challenge.game),
      note: [progressOf(progress), rounds, when].join(' · '),
      href:
        challenge.pace === 'live' && challenge.status === 'open'
          ? links.live(challenge.id)
          : links.manage(challenge.id),
    };
  }
</script>

<Section title={t('Your challenges')}>
  <DeletableList
    {load}
    empty={t('None. Your friends sleep soundly.')}
    more={t('Older challenges')}
    {describe}
    warning={DELETION_WARNING}
    remove={({ challenge }) => deleteChallenge(challenge)}
  />
</Section>
