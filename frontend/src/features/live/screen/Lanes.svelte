<!-- @component A lane for each player, who keeps their spot: tries spent, and how it ended. -->
<script lang="ts">
  import { tc } from '$lib/i18n';
  import { gameOf, inOrderOfArrival, stateOf, winnersOf, type Player, type Round } from '../rounds';
  import FittedList from '$features/room/FittedList.svelte';
  import Lane from './Lane.svelte';
  import { isBig } from '$features/room/size';

  interface Props {
    players: Player[];
    round: Round;
    tries: number;
    now: number;
  }
  const { players, round, tries, now }: Props = $props();

  /** More could not be read. The count beside the puzzle is of everybody. */
  const MOST_SHOWN = 120;

  const shown = $derived(inOrderOfArrival(players).slice(0, MOST_SHOWN));
  const roomy = $derived(isBig.current && players.length <= 12);
  const winners = $derived(winnersOf(players, round));
</script>

<FittedList
  label={tc('each player’s progress, as in a race', 'Lanes')}
  length={shown.length}
  item={roomy
    ? { width: 20, height: 2.5 }
    : { width: players.length > 36 ? 9.2 : 10.5, height: 2.35 }}
  largest={roomy ? 2.2 : 1.8}
>
  {#each shown as player (player.player)}
    <Lane
      {player}
      played={gameOf(player, round)}
      state={stateOf(player, round, now)}
      finish={winners.indexOf(player) + 1}
      {tries}
      {roomy}
    />
  {/each}
</FittedList>
