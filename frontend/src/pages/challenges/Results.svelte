<!-- @component Everybody's one game of a one-round challenge, best first. -->
<script lang="ts">
  import { api, call, type Schemas } from '../../api/client';
  import { current } from '../../api/user.svelte';
  import Paged from '../../ui/Paged.svelte';
  import { capitalise } from '../../ui/words';
  import Outcome from '../scores/Outcome.svelte';
  import type { ChallengeDetails } from './details';
  import PlayerRow from './PlayerRow.svelte';

  type Result = Schemas['ChallengeResult'];

  const { details }: { details: ChallengeDetails } = $props();
  const { challenge, standing, sessions, game } = $derived(details);
  const own = $derived.by((): Result | undefined => {
    if (!standing?.played || !standing.place || !sessions[0]?.finished_at) return;
    const guest = details.isGuest || standing.name !== current.user?.username;
    return { ...standing, guest, status: sessions[0].status, seen_before: !!standing.seen_before };
  });

  function load(cursor?: string) {
    const params = { path: { id: challenge.id }, query: { cursor } };
    return call(api.GET('/api/v1/challenges/{id}/results', { params }));
  }
</script>

{#snippet row(result: Result, apart = false)}
  <!-- No two players of a challenge have the same name. -->
  <PlayerRow mine={result.name === standing?.name} seenBefore={result.seen_before} {apart}>
    {#snippet name()}
      {#if result.guest}
        <!-- A nickname is anybody's to take, so it must not pass for an account. -->
        <bdi>{result.name}</bdi> <span class="muted">guest</span>
      {:else}
        <a href="/players/{encodeURIComponent(result.name)}">{result.name}</a>
      {/if}
    {/snippet}
    <td><Outcome status={result.status} /></td>
    <td class="numeric">{result.status === 'lost' ? '–' : result.tries}</td>
    <td class="numeric">{result.hints}</td>
  </PlayerRow>
{/snippet}

<Paged {load} empty="Nobody has finished it yet." more="Further down">
  {#snippet children(results)}
    <table>
      <caption class="visually-hidden">Finished games, best first</caption>
      <thead>
        <tr>
          <th scope="col">Player</th>
          <th scope="col">Result</th>
          <th scope="col" class="numeric">{capitalise(game.view.tries[1])}</th>
          <th scope="col" class="numeric">Hints</th>
        </tr>
      </thead>
      <tbody>
        {#each results as result, index (index)}{@render row(result)}{/each}
        {#if own && !results.some(({ name }) => name === own.name)}{@render row(own, true)}{/if}
      </tbody>
    </table>
  {/snippet}
</Paged>

<style>
  .muted {
    font-size: 0.75rem;
    font-weight: 400;
    white-space: nowrap;
  }
</style>
