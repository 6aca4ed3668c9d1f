<!-- @component The way into a challenge: to start it, to return to it, or on to today's. -->
<script lang="ts">
  import { hasCode } from '../../api/client';
  import { startChallenge } from '../../api/games';
  import { watchForNextDaily } from '../../games/dailies';
  import Form from '../../ui/Form.svelte';
  import type { ChallengeDetails } from './details';

  const { details, onclosed }: { details: ChallengeDetails; onclosed: () => void } = $props();
  const { challenge, session, currentDaily, isAuthor, isGuest } = $derived(details);
  const STATUS_LINES = {
    playing: 'Your game is just as you left it.',
    won: 'You solved it. Do try to be gracious.',
    lost: 'You had your chance, and the secret won.',
    forfeited: 'You had your chance, and withdrew.',
  };

  let nickname = $state('');

  const start = () =>
    startChallenge(challenge.id, nickname.trim() || undefined).catch((error) => {
      if (!hasCode(error, 'challenge_closed')) throw error;
      onclosed();
    });

  $effect(() => (currentDaily ? undefined : watchForNextDaily(challenge, onclosed)));
</script>

{#if session}
  {const playing = $derived(session.status === 'playing')}
  <p><b>{STATUS_LINES[session.status]}</b></p>
  <a class={['button', { primary: playing }]} href="/games/{session.id}">
    {playing ? 'Resume your game' : 'See your game'}
  </a>
{:else if !currentDaily}
  <Form action={isAuthor ? 'Play it yourself' : 'Accept the challenge'} onsubmit={start}>
    {#if isGuest}
      <label class="field">
        Nickname, if you like
        <input
          name="nickname"
          maxlength="24"
          autocomplete="nickname"
          autocorrect="off"
          bind:value={nickname}
        />
        <small>The other players will see it in the results.</small>
      </label>
    {/if}
  </Form>
  {#if isAuthor}
    <p class="muted">If you chose the secret, your own game stays out of the results.</p>
  {/if}
{/if}
{#if currentDaily}
  <a
    class={['button', { primary: session?.status !== 'playing' }]}
    href="/challenges/{currentDaily.id}"
  >
    Go to today’s puzzle
  </a>
{/if}
