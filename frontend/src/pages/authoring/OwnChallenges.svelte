<script lang="ts">
  import { api, call, callDelete, type Schemas } from '../../api/client';
  import type { GameInfo } from '../../api/games';
  import { asUser } from '../../api/user.svelte';
  import DeletableList from '../../ui/DeletableList.svelte';
  import { dayOf } from '../../ui/dates';
  import Paged from '../../ui/Paged.svelte';
  import Section from '../../ui/Section.svelte';
  import { capitalise, count } from '../../ui/words';
  import { DELETION_WARNING, nameOf, pathOf, stateOf } from './challenge';

  type Progress = Schemas['ChallengeProgress'];

  const { games }: { games: GameInfo[] } = $props();

  let list: { reload(): void };

  function load(cursor?: string) {
    const params = { query: { cursor, limit: 10 } };
    return asUser(() => call(api.GET('/api/v1/users/me/challenges', { params })));
  }

  const remove = (item: { id: string }) =>
    callDelete(api.DELETE('/api/v1/challenges/{id}', pathOf(item)));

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
          ? `/live/${challenge.id}`
          : `/challenges/${challenge.id}/manage`,
    };
  }
</script>

<Section title="Your challenges">
  <Paged {load} empty="None. Your friends sleep soundly." more="Older challenges" bind:this={list}>
    {#snippet children(items)}
      <DeletableList
        items={items.map((item) => ({ ...item, id: item.challenge.id }))}
        {describe}
        verb="Delete"
        warning={DELETION_WARNING}
        {remove}
        onremoved={() => list.reload()}
      />
    {/snippet}
  </Paged>
</Section>
