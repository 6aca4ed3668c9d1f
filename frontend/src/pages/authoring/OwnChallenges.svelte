<script lang="ts">
  import { api, call, callDelete, type Schemas } from '../../api/client';
  import type { GameInfo } from '../../api/games';
  import { asUser } from '../../api/user.svelte';
  import DeletableList from '../../ui/DeletableList.svelte';
  import { dayOf, timeOf } from '../../ui/dates';
  import Paged from '../../ui/Paged.svelte';
  import Section from '../../ui/Section.svelte';

  const { games }: { games: GameInfo[] } = $props();

  let list: { reload(): void };

  const load = (cursor?: string) =>
    asUser(() => call(api.GET('/api/v1/challenges', { params: { query: { cursor, limit: 10 } } })));

  const remove = ({ id }: Schemas['Challenge']) =>
    callDelete(api.DELETE('/api/v1/challenges/{id}', { params: { path: { id } } }));

  const describe = ({ id, game, level, created_at }: Schemas['Challenge']) => ({
    name: `${games.find((info) => info.game === game)?.title ?? game}, ${level}`,
    note: `${dayOf(created_at)}, ${timeOf(created_at)}`,
    href: `/challenges/${id}`,
  });
</script>

<Section title="Your challenges">
  <Paged {load} empty="None. Your friends sleep soundly." more="Older challenges" bind:this={list}>
    {#snippet children(items)}
      <DeletableList
        {items}
        {describe}
        verb="Delete"
        warning="Its link and its results go. People keep their own games of it."
        {remove}
        onremoved={() => list.reload()}
      />
    {/snippet}
  </Paged>
</Section>
