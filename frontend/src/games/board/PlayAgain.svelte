<!-- @component The way on from a game that is over: another like it, or a new day's puzzle. -->
<script lang="ts">
  import { api, call, type Schemas } from '../../api/client';
  import type { Session } from '../../api/games';
  import type { Task } from '../../ui/task.svelte';
  import { currentDailyOf, watchForNextDaily } from '../dailies';
  import type { SupportedGame } from '../interface';
  import { playAgain } from '../start';

  interface Props {
    session: Session;
    game: SupportedGame;
    primary: boolean;
    starting: Task;
  }
  const { session, game, primary, starting }: Props = $props();
  const challengeId = $derived(session.challenge);

  let challenge = $state.raw<Schemas['Challenge']>();
  let nextDaily = $state.raw<Schemas['Challenge']>();

  async function load(id: string) {
    challenge = await call(api.GET('/api/v1/challenges/{id}', { params: { path: { id } } }));
    nextDaily = await currentDailyOf(challenge);
  }

  // If this fails, there is still another game to offer.
  $effect(() => void (challengeId && load(challengeId).catch(() => {})));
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
