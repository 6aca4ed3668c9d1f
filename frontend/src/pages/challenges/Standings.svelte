<!-- @component Everybody's totals over a challenge's rounds, best first. -->
<script lang="ts">
  import { api, call } from '../../api/client';
  import Paged from '../../ui/Paged.svelte';
  import type { ChallengeDetails } from './details';
  import StandingsTable from './StandingsTable.svelte';

  const { details }: { details: ChallengeDetails } = $props();
  const { challenge, standing } = $derived(details);

  function load(cursor?: string) {
    const params = { path: { id: challenge.id }, query: { cursor } };
    return call(api.GET('/api/v1/challenges/{id}/standings', { params }));
  }
</script>

<Paged {load} empty="Nobody has joined it yet." more="Further down">
  {#snippet children(players)}
    <StandingsTable
      {challenge}
      {players}
      below={standing?.place && !players.some(({ me }) => me) ? standing : undefined}
    />
  {/snippet}
</Paged>
