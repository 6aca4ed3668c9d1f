<!-- @component The way on from a game that is over: another like it, or a new day's puzzle. -->
<script lang="ts">
  import type { Challenge } from '../../api/challenges';
  import type { Session } from '../../api/games';
  import type { Task } from '../../ui/task.svelte';
  import { currentDailyOf, watchForNextDaily } from '../dailies';
  import type { SupportedGame } from '../interface';
  import { playAgain } from '../start';

  interface Props {
    session: Session;
    game: SupportedGame;
    challenge?: Challenge;
    primary: boolean;
    starting: Task;
  }
  const { session, game, challenge, primary, starting }: Props = $props();

  let nextDaily = $state.raw<Challenge>();

  // If this fails, there is still another game to offer.
  $effect(() => {
    if (challenge)
      currentDailyOf(challenge).then(
        (next) => (nextDaily = next),
        () => {},
      );
  });
  $effect(() => challenge && watchForNextDaily(challenge, (next) => (nextDaily = next)));
</script>

{#if nextDaily}
  <a class="button primary" href="/challenges/{nextDaily.id}">Today’s puzzle</a>
{:else}
  <button
    class={['button', { primary }]}
    onclick={() => starting.run(() => playAgain(game, session))}
  >
    Another game
  </button>
{/if}
