<script lang="ts">
  import { deleteChallenge } from '$lib/api/challenges';
  import { api, type Schemas } from '$lib/api/client';
  import type { GameInfo } from '$lib/api/games';
  import { asUser } from '$lib/identity/user';
  import { links } from '$lib/links';
  import { dayOf } from '$lib/ui/dates';
  import DeletableList from '$lib/ui/DeletableList.svelte';
  import Section from '$lib/ui/Section.svelte';
  import { capitalise, count } from '$lib/ui/words';
  import { DELETION_WARNING, nameOf, stateOf } from './wording';

  type Progress = Schemas['ChallengeProgress'];

  const { games }: { games: GameInfo[] } = $props();

  function load(cursor?: string) {
    return asUser(() => api.get('/users/me/challenges', { query: { cursor, limit: 10 } }));
  }

  function progressOf({ players, begun, finished }: Progress) {
    if (!players) return 'Nobody has joined';
    const waiting = players - begun;
    return `${finished} of ${players} finished${waiting ? `, ${waiting} not begun` : ''}`;
  }

  function describe(progress: Progress) {
    const { challenge } = progress;
    const game = games.find(({ game }) => game === challenge.game);
    const when = challenge.ends_at ? stateOf(challenge) : `Set on ${dayOf(challenge.created_at)}`;
    return {
      name: nameOf(challenge, game?.title ?? challenge.game),
      note: [progressOf(progress), capitalise(count(challenge.rounds, 'round')), when].join(' · '),
      href:
        challenge.pace === 'live' && challenge.status === 'open'
          ? links.live(challenge.id)
          : links.manage(challenge.id),
    };
  }
</script>

<Section title="Your challenges">
  <DeletableList
    {load}
    empty="None. Your friends sleep soundly."
    more="Older challenges"
    {describe}
    warning={DELETION_WARNING}
    remove={({ challenge }) => deleteChallenge(challenge)}
  />
</Section>
