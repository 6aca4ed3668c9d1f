<!-- @component A challenge's standings as its players see them, a page at a time. -->
<script lang="ts">
  import { api } from '$lib/api/client';
  import { t, tc } from '$lib/i18n';
  import Paged from '$lib/ui/Paged.svelte';
  import type { ChallengeDetails } from './participation';
  import StandingsTable from './StandingsTable.svelte';

  const { details }: { details: ChallengeDetails } = $props();
  const { challenge, standing, game } = $derived(details);
  const oneRound = $derived(challenge.rounds === 1);
  const isShown = ({ played }: { played: number }) => played > 0 || !oneRound;
  const own = $derived(standing?.place && isShown(standing) ? standing : undefined);

  async function load(cursor?: string) {
    const path = { id: challenge.id };
    const page = await api.get('/challenges/{id}/standings', { path, query: { cursor } });
    return { ...page, items: page.items.filter(isShown) };
  }
</script>

<Paged
  {load}
  empty={oneRound ? t('Nobody has finished it yet.') : t('Nobody has joined it yet.')}
  more={tc('button: show more of the standings', 'Further down')}
>
  {#snippet children(players)}
    <StandingsTable
      {challenge}
      {game}
      {players}
      below={players.some(({ me }) => me) ? undefined : own}
    />
  {/snippet}
</Paged>
