<script lang="ts">
  import { chooseName, isShutOut, type Challenge } from '../../../api/challenges';
  import type { LoadedGame } from '../../../games/interface';
  import Form from '../../../ui/Form.svelte';
  import { capitalise, count } from '../../../ui/words';
  import NameField from '../../challenges/NameField.svelte';
  import { isBig } from '../screen/size';
  import Frame from './Frame.svelte';
  import { suggestedName } from './names';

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
    await chooseName(challenge.id, name.trim()).catch((error) => {
      if (!isShutOut(error)) throw error;
    });
    await onchanged();
  }
</script>

<Frame
  {title}
  note={round ? `Round ${round.number} of ${rounds}` : capitalise(count(rounds, 'round'))}
  heading={round ? 'Late, but welcome' : 'Do come in'}
>
  {#snippet above()}<span class="logo"><game.Logo /></span>{/snippet}
  <div class="form">
    <Form action="Join the game" onsubmit={join}>
      <NameField label="What is your name?" {challenge} required focused bind:value={name} />
    </Form>
  </div>
  {#if isBig.current && !challenge.private}
    <a href="?watch">Only watch, as a big screen</a>
  {/if}
</Frame>

<style>
  .logo {
    width: min(11rem, 24dvh);
    margin-inline: auto;
  }

  .form :global(input) {
    border-color: var(--cream-shade);
    background: var(--cream);
    color: var(--charcoal);
    font: 600 1.5rem var(--font-display);
    text-align: center;
  }

  .form :global(.primary) {
    min-height: 3.25rem;
    font-size: 1.125rem;
  }
</style>
