<script lang="ts">
  import { isShutOut, type Challenge } from '$lib/api/challenges';
  import { plural, t } from '$lib/i18n';
  import { current } from '$lib/identity/current.svelte';
  import { enterAs } from '$lib/identity/handover';
  import WhoIsPlaying from '$lib/identity/WhoIsPlaying.svelte';
  import Form from '$lib/ui/Form.svelte';
  import type { LoadedGame } from '$games/interface';
  import NameField from '$features/challenges/NameField.svelte';
  import Frame from '$features/room/Frame.svelte';
  import { suggestedName } from '$features/room/names';
  import OnlyWatch from './OnlyWatch.svelte';

  interface Props {
    challenge: Challenge;
    game: LoadedGame;
    title: string;
    onchanged: () => Promise<void>;
  }
  const { challenge, game, title, onchanged }: Props = $props();
  const { round, rounds } = $derived(challenge);

  let name = $state(suggestedName());

  async function join() {
    await enterAs(challenge.id, name.trim()).catch((error) => {
      if (!isShutOut(error)) throw error;
    });
    await onchanged();
  }
</script>

<Frame
  {title}
  note={round
    ? t('Round {round} of {rounds}', { round: round.number, rounds })
    : plural('{count} round', '{count} rounds', rounds)}
  heading={round ? t('Late, but welcome') : t('Do come in')}
>
  {#snippet above()}<span class="logo"><game.Logo /></span>{/snippet}
  <Form action={t('Join the game')} variant="primary large" onsubmit={join}>
    <NameField
      label={t('What is your name?')}
      {challenge}
      class="large"
      required
      focused
      bind:value={name}
    />
  </Form>
  {#if current.user?.guest !== false}<WhoIsPlaying challenge={challenge.id} />{/if}
  <OnlyWatch {challenge} />
</Frame>

<style>
  .logo {
    width: min(11rem, 24dvh);
    margin-inline: auto;
  }
</style>
