<!-- @component What an author can do to a challenge once it is set. -->
<script lang="ts">
  import { tick } from 'svelte';
  import {
    changeChallenge,
    closeChallenge,
    deleteChallenge,
    type Challenge,
  } from '$lib/api/challenges';
  import type { Schemas } from '$lib/api/client';
  import { t, tc } from '$lib/i18n';
  import { links } from '$lib/links';
  import { navigate } from '$lib/router.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import { deadlineFrom, endOfDay, onLocalClock } from '$lib/ui/deadlines';
  import ErrorMessage from '$lib/ui/ErrorMessage.svelte';
  import FormDialog from '$lib/ui/FormDialog.svelte';
  import Section from '$lib/ui/Section.svelte';
  import { Task } from '$lib/ui/task.svelte';
  import type { LoadedGame } from '$games/interface';
  import DeadlineField from '../form/DeadlineField.svelte';
  import TitleField from '../form/TitleField.svelte';
  import { DELETION_WARNING, nameOf, stateOf } from '../wording';
  import ChosenSecrets from './ChosenSecrets.svelte';
  import FixRound from './FixRound.svelte';
  import RemovedPlayers from './RemovedPlayers.svelte';
  import SetAgain from './SetAgain.svelte';

  interface Props {
    challenge: Challenge;
    game: LoadedGame;
    onchange: (changed: Challenge) => void;
  }
  const { challenge, game, onchange }: Props = $props();
  const { locked, ends_at } = $derived(challenge);
  const open = $derived(challenge.status === 'open');
  const name = $derived(nameOf(challenge, game.title));

  let dialog = $state<
    'title' | 'deadline' | 'secrets' | 'round' | 'removed' | 'again' | 'close' | 'delete'
  >();
  let title = $state('');
  let deadline = $state('');
  let list: HTMLElement;
  const switching = new Task();

  const onclose = () => (dialog = undefined);

  function ask(what: typeof dialog) {
    title = challenge.title ?? '';
    deadline = open ? (ends_at ? onLocalClock(new Date(ends_at)) : '') : endOfDay(1);
    dialog = what;
  }

  const change = async (body: Schemas['ChallengeChange']) =>
    onchange(await changeChallenge(challenge.id, body));

  async function close() {
    onchange(await closeChallenge(challenge.id));
    onclose();
    await tick();
    // The button that had the focus has gone.
    list.querySelector('button')?.focus();
  }

  async function remove() {
    await deleteChallenge(challenge);
    const isLasting = challenge.group && challenge.group !== challenge.id;
    navigate(isLasting ? links.group(challenge.group!) : links.newChallenge(), { replace: true });
  }
</script>

{#snippet setting(action: string, note: string, onclick: () => void)}
  <li>
    <button class="button small" {onclick}>{action}</button>
    <p class="muted">{note}</p>
  </li>
{/snippet}

<Section title={tc('heading: what can be changed', 'Settings')}>
  <ul class="plain" bind:this={list}>
    {#if open || challenge.round?.number !== challenge.rounds}
      {@render setting(
        open ? t('Move the deadline') : tc('button: reopen a challenge', 'Open it again'),
        `${stateOf(challenge)}.`,
        () => ask('deadline'),
      )}
    {/if}
    {#if open && !challenge.group}
      {@render setting(
        locked ? t('Unlock the door') : t('Lock the door'),
        locked
          ? t('Locked: nobody new can join.')
          : t('Whoever has joined plays on. Nobody new can.'),
        () => switching.run(() => change({ locked: !locked })),
      )}
    {/if}
    {@render setting(
      challenge.private ? t('Show standings') : t('Hide standings'),
      challenge.private
        ? t('Each player sees only their own result.')
        : t('Players see everybody’s name and points.'),
      () => switching.run(() => change({ private: !challenge.private })),
    )}
    {@render setting(t('Change the title'), t('Players see it on every round.'), () =>
      ask('title'),
    )}
    {#if challenge.author_knows && !challenge.separate}
      {@render setting(t('See your secrets'), t('Mind who is watching the screen.'), () =>
        ask('secrets'),
      )}
    {/if}
    {@render setting(t('Put a round right'), t('Correct a word, or void its round.'), () =>
      ask('round'),
    )}
    {@render setting(t('Removed players'), t('Bring one back, with their games.'), () =>
      ask('removed'),
    )}
    {@render setting(
      tc('button: copy a challenge', 'Set it again'),
      t('The same rounds, for another class.'),
      () => ask('again'),
    )}
    {#if open}{@render setting(
        tc('button: end a challenge', 'Close it now'),
        t('The report stays.'),
        () => ask('close'),
      )}{/if}
    {@render setting(tc('button: delete something', 'Delete'), t('The report goes too.'), () =>
      ask('delete'),
    )}
  </ul>
  <ErrorMessage error={switching.error} />
</Section>

{#if dialog === 'title'}
  <FormDialog
    title={t('Change the title')}
    action={tc('button: save changes', 'Save')}
    onsubmit={() => change({ title: title.trim() || null })}
    {onclose}
  >
    <TitleField bind:title />
  </FormDialog>
{:else if dialog === 'deadline'}
  <FormDialog
    title={t('Until when?')}
    action={tc('button: save changes', 'Save')}
    onsubmit={() => change({ ends_at: deadlineFrom(deadline) })}
    {onclose}
  >
    <DeadlineField bind:deadline />
    {#if !open}<p class="muted">{t('A game that was late stays late.')}</p>{/if}
  </FormDialog>
{:else if dialog === 'secrets'}
  <ChosenSecrets id={challenge.id} {game} {onclose} />
{:else if dialog === 'round'}
  <FixRound {challenge} {onchange} {onclose} />
{:else if dialog === 'removed'}
  <RemovedPlayers id={challenge.id} {onclose} />
{:else if dialog === 'again'}
  <SetAgain {challenge} {onclose} />
{:else if dialog === 'close'}
  <Confirm
    title={tc('end a challenge', 'Close “{name}”?', { name })}
    action={tc('button: end a challenge', 'Close it')}
    onconfirm={close}
    {onclose}
  >
    <p>
      {t(
        'Nobody can begin another round. A game under way can be finished, but is late and earns nothing. You can open it again.',
      )}
    </p>
  </Confirm>
{:else if dialog === 'delete'}
  <Confirm
    title={t('Delete “{name}”?', { name })}
    action={t('Delete it')}
    onconfirm={remove}
    {onclose}
  >
    <p>{DELETION_WARNING}</p>
  </Confirm>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
    gap: var(--space-3) var(--space-5);
  }

  li {
    display: grid;
    grid-template-columns: minmax(9.25rem, min-content) minmax(0, 1fr);
    align-items: center;
    gap: var(--space-3);
  }

  @media (max-width: 23rem) {
    li {
      grid-template-columns: minmax(0, 1fr);
      gap: var(--space-1);
    }
  }

  p {
    line-height: 1.25;
  }
</style>
