<!-- @component The way into a challenge: to start it, to return to it, or on to today's. -->
<script lang="ts">
  import { isMarked, isShutOut } from '$lib/api/challenges';
  import { startNextRound } from '$lib/api/games';
  import { t, tc } from '$lib/i18n';
  import { current } from '$lib/identity/current.svelte';
  import { enterAs, picked } from '$lib/identity/handover';
  import { links } from '$lib/links';
  import Form from '$lib/ui/Form.svelte';
  import { watchForNextDaily } from '$games/dailies';
  import PlayingAs from '$games/PlayingAs.svelte';
  import NameField from './NameField.svelte';
  import type { ChallengeDetails } from './participation';
  import Rounds from './Rounds.svelte';

  const { details, onchanged }: { details: ChallengeDetails; onchanged: () => void } = $props();
  const { challenge, standing, sessions, currentDaily, closed, finished, isAuthor, isGuest } =
    $derived(details);
  const { unranked } = $derived(details);
  const marked = $derived(isMarked(challenge));
  /** A pupil may have been handed a tablet on which the teacher is logged in. */
  const doubtful = $derived(marked && isAuthor && (unranked || challenge.private));
  const asksName = $derived(isGuest && !standing && !unranked);
  /** It can be played out even after the deadline. */
  const underWay = $derived(sessions.find(({ status }) => status === 'playing'));
  const onlyGame = $derived(challenge.rounds === 1 ? sessions[0] : undefined);
  const STATUS_LINES = {
    playing: t('Your game is just as you left it.'),
    won: t('You solved it. Do try to be gracious.'),
    lost: t('You had your chance, and the secret won.'),
    forfeited: t('You had your chance, and withdrew.'),
  };

  let nickname = $state(picked?.name ?? '');

  const action = $derived.by(() => {
    if (underWay) return t('Carry on with round {round}', { round: underWay.round });
    if (finished) return t('Play round {round}', { round: details.nextRound });
    if (marked && !isGuest)
      return t('Start as {name}', { name: standing?.name ?? current.user?.username });
    if (isAuthor) return t('Play it yourself');
    return marked ? tc('button: start playing', 'Start') : t('Accept the challenge');
  });

  async function start() {
    const name = (asksName && nickname.trim()) || undefined;
    try {
      if (name && !(await enterAs(challenge.id, name))) return onchanged();
      await startNextRound(challenge.id, { nickname: name });
    } catch (error) {
      if (!isShutOut(error)) throw error;
      onchanged();
    }
  }

  $effect(() => (currentDaily ? undefined : watchForNextDaily(challenge, onchanged)));
</script>

{#if standing || !isGuest || unranked || doubtful}<PlayingAs entry={details} {doubtful} />{/if}
{#if closed && underWay && !challenge.date}
  <p>{t('Time is up. You may finish this game, but it earns no points.')}</p>
{/if}
{#if onlyGame}
  {const playing = $derived(onlyGame.status === 'playing')}
  <p><b>{STATUS_LINES[onlyGame.status]}</b></p>
  {#if onlyGame.late && !challenge.date}<p>{t('It was late, so it does not count.')}</p>{/if}
  <a class={['button', { primary: playing }]} href={links.game(onlyGame.id)}>
    {playing ? t('Resume your game') : t('See your game')}
  </a>
{:else if !closed || underWay}
  <div class="start">
    <Form {action} variant={doubtful ? 'plain' : 'primary large'} onsubmit={start}>
      {#if asksName}
        <NameField
          label={marked ? t('What is your name?') : t('Nickname, if you like')}
          {challenge}
          required={marked}
          bind:value={nickname}
        />
      {/if}
    </Form>
  </div>
  {#if unranked}
    <p class="muted">{t('You know the secrets, so your own game stays out of the results.')}</p>
  {/if}
{/if}
{#if standing && challenge.rounds > 1}<Rounds {details} />{/if}
{#if currentDaily}
  <a class={['button', { primary: !underWay }]} href={links.challenge(currentDaily.id)}>
    {t('Go to today’s puzzle')}
  </a>
{/if}

<style>
  .start {
    overflow-wrap: anywhere;
  }
</style>
