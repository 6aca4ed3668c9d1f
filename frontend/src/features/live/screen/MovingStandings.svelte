<!-- @component The standings as they were, which take the round's points and move to their new order. -->
<script lang="ts">
  import { flip } from 'svelte/animate';
  import { t } from '$lib/i18n';
  import { standingsBefore, winOf, type Player, type Round } from '../rounds';
  import StandingRow from '$features/room/StandingRow.svelte';
  import { delay, motion } from '$features/room/time.svelte';
  import FittedList from '$features/room/FittedList.svelte';
  import { isBig } from '$features/room/size';

  const { players, round }: { players: Player[]; round: Round } = $props();

  /** The rest have their places on their phones. */
  const MOST_SHOWN = 12;

  const scored = delay(motion(1200));
  const moved = delay(motion(2200));

  const before = $derived(standingsBefore(players, round));
  const earlier = $derived(new Map(before.map((row) => [row.player, row])));
  const latest = $derived(new Map(players.map((row) => [row.player, row])));
  const shown = $derived(
    (moved.passed ? players : before).filter(
      ({ me }, index) => index < MOST_SHOWN || (me && !isBig.current),
    ),
  );
  const hadScores = $derived(before.some(({ points }) => points > 0));
</script>

<FittedList
  label={t('The standings')}
  length={shown.length}
  item={{ width: 19, height: 2.25 }}
  largest={2.2}
  ranking
>
  {#each shown as row (row.player)}
    {const now = $derived(latest.get(row.player)!)}
    {const then = $derived(earlier.get(row.player)!)}
    <!-- With no points everybody was level, which is not the same as first. -->
    {const place = $derived(row.points ? row.place : null)}
    <li animate:flip={{ duration: motion(900) }}>
      <StandingRow
        player={{ ...row, place, points: (scored.passed ? now : then).points }}
        most={players[0]!.points}
        gain={winOf(now, round)?.points}
        climb={moved.passed && hadScores && now.points ? then.place! - now.place! : 0}
        marked={row.me && !isBig.current}
      />
    </li>
  {/each}
</FittedList>
