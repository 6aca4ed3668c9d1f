<!-- @component Lets the host play on this page, once they know who will see their guesses. -->
<script lang="ts">
  import { chooseName, type Challenge } from '$lib/api/challenges';
  import { t, tc } from '$lib/i18n';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Form from '$lib/ui/Form.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import Warning from '$lib/ui/Warning.svelte';
  import NameField from '$features/challenges/NameField.svelte';
  import { suggestedName } from '$features/room/names';
  import type { Player } from '../rounds';
  import { isBig } from '$features/room/size';

  interface Props {
    challenge: Challenge;
    me?: Player;
    playsHere: boolean;
  }
  let { challenge, me, playsHere = $bindable() }: Props = $props();

  let asking = $state(false);
  let name = $state('');

  function ask() {
    name = me?.name ?? suggestedName();
    asking = true;
  }

  async function play() {
    if (name !== me?.name) await chooseName(challenge.id, challenge.group ? undefined : name);
    [playsHere, asking] = [true, false];
  }
</script>

{#if me && playsHere}
  <button class="button" onclick={() => (playsHere = false)}>
    {tc('button: the host stops playing', 'Sit out')}
  </button>
{:else}
  <button class="button" onclick={ask}>
    <Icon name="person" />{tc('button: the host joins in', 'Play too')}
  </button>
{/if}

{#if asking}
  <Dialog title={tc('button: the host joins in', 'Play too')} onclose={() => (asking = false)}>
    {#if isBig.current}
      <Warning>
        {t(
          'Your board would take over this screen, and whoever can see it would see your guesses. If it is the room’s television, join from your phone like everybody else.',
        )}
      </Warning>
    {:else}
      <p>{t('Your board will show here in each round, and you still run the game.')}</p>
    {/if}
    <Form action={t('Play on this screen')} onsubmit={play}>
      {#if !challenge.group}<NameField
          label={t('What is your name?')}
          {challenge}
          required
          bind:value={name}
        />{/if}
    </Form>
    <button class="button quiet" onclick={() => (asking = false)}>
      {tc('button: do not play on this screen', 'Not here')}
    </button>
  </Dialog>
{/if}
