<!-- @component The way into a challenge: to start it, to return to it, or on to today's. -->
<script lang="ts">
  import { chooseName, isMarked, isShutOut } from '../../api/challenges';
  import { startNextRound } from '../../api/games';
  import { current } from '../../api/user.svelte';
  import { watchForNextDaily } from '../../games/dailies';
  import PlayingAs from '../../games/PlayingAs.svelte';
  import Form from '../../ui/Form.svelte';
  import type { ChallengeDetails } from './details';
  import NameField from './NameField.svelte';
  import Rounds from './Rounds.svelte';

  const { details, onchanged }: { details: ChallengeDetails; onchanged: () => void } = $props();
  const { challenge, standing, sessions, currentDaily, closed, finished, isAuthor, isGuest } =
    $derived(details);
  const { unranked } = $derived(details);
  const marked = $derived(isMarked(challenge));
  /** A pupil may have been handed a tablet on which the teacher is logged in. */
  const doubtful = $derived(marked && isAuthor && (unranked || challenge.private));
  const onlyGame = $derived(challenge.rounds === 1 ? sessions[0] : undefined);
  const STATUS_LINES = {
    playing: 'Your game is just as you left it.',
    won: 'You solved it. Do try to be gracious.',
    lost: 'You had your chance, and the secret won.',
    forfeited: 'You had your chance, and withdrew.',
  };

  let nickname = $state('');

  const action = $derived.by(() => {
    if (standing?.current) return `Carry on with round ${standing.current.round}`;
    if (finished) return `Play round ${finished + 1}`;
    if (marked && !isGuest) return `Start as ${standing?.name ?? current.user?.username}`;
    if (isAuthor) return 'Play it yourself';
    return marked ? 'Start' : 'Accept the challenge';
  });

  async function start() {
    const name = nickname.trim() || undefined;
    try {
      if (name && marked) await chooseName(challenge.id, name);
      await startNextRound(challenge.id, { nickname: name });
    } catch (error) {
      if (!isShutOut(error)) throw error;
      onchanged();
    }
  }

  $effect(() => (currentDaily ? undefined : watchForNextDaily(challenge, onchanged)));
</script>

{#if standing || !isGuest || unranked || doubtful}<PlayingAs entry={details} {doubtful} />{/if}
{#if closed && standing?.current && !challenge.date}
  <p>Time is up. You may finish this game, but it earns no points.</p>
{/if}
{#if onlyGame}
  {const playing = $derived(onlyGame.status === 'playing')}
  <p><b>{STATUS_LINES[onlyGame.status]}</b></p>
  {#if onlyGame.late && !challenge.date}<p>It was late, so it does not count.</p>{/if}
  <a class={['button', { primary: playing }]} href="/games/{onlyGame.id}">
    {playing ? 'Resume your game' : 'See your game'}
  </a>
{:else if !closed || standing?.current}
  <div class="start">
    <Form {action} variant={doubtful ? 'plain' : 'primary'} onsubmit={start}>
      {#if isGuest && !standing && !unranked}
        <NameField
          label={marked ? 'What is your name?' : 'Nickname, if you like'}
          {challenge}
          required={marked}
          focused={!!current.tab}
          bind:value={nickname}
        />
      {/if}
    </Form>
  </div>
  {#if unranked}
    <p class="muted">You chose what to guess, so your own game stays out of the results.</p>
  {/if}
{/if}
{#if standing && challenge.rounds > 1}<Rounds {details} />{/if}
{#if current.tab && !current.user?.seat && !details.done && challenge.rounds > 1}
  <p class="muted">Only this tab will know you, so keep it open until you have finished.</p>
{/if}
{#if currentDaily}
  <a class={['button', { primary: !standing?.current }]} href="/challenges/{currentDaily.id}">
    Go to today’s puzzle
  </a>
{/if}

<style>
  .start {
    overflow-wrap: anywhere;
  }

  .start :global(.primary) {
    min-height: 3.25rem;
    font-size: 1.125rem;
  }
</style>
