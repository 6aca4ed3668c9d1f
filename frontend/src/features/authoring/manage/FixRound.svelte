<!-- @component Corrects a round's secret or voids the round, once it has said whom that affects. -->
<script lang="ts">
  import type { Challenge } from '$lib/api/challenges';
  import { allOf, api } from '$lib/api/client';
  import { list, number, sentences, t, tc } from '$lib/i18n';
  import Choice from '$lib/ui/Choice.svelte';
  import { deadlineFrom, endOfDay } from '$lib/ui/deadlines';
  import FormDialog from '$lib/ui/FormDialog.svelte';
  import Loader from '$lib/ui/Loader.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import DeadlineField from '../form/DeadlineField.svelte';

  interface Props {
    challenge: Challenge;
    onchange: (changed: Challenge) => void;
    onclose: () => void;
  }
  const { challenge, onchange, onclose }: Props = $props();
  const id = $derived(challenge.id);

  let secrets = $state.raw<string[]>([]);
  let round = $state(1);
  let chosen = $state<'correct' | 'void'>('correct');
  let deadline = $state(endOfDay(2));
  let secret = $derived(secrets[round - 1] ?? '');

  const isVoid = $derived(challenge.void_rounds.includes(round));
  const isOver = $derived(
    !!challenge.round && round <= challenge.round.number - +challenge.round.open,
  );
  const canCorrect = $derived(secrets.length > 0 && !isVoid && !isOver);
  const action = $derived(isVoid ? 'restore' : canCorrect ? chosen : 'void');
  const needsTime = $derived(
    action === 'correct' && challenge.status === 'closed' && challenge.pace !== 'live',
  );

  const ACTIONS = {
    correct: tc('button: correct a round’s secret', 'Correct it'),
    void: tc('button: make a round count for nobody', 'Void it'),
    restore: tc('button: make a void round count', 'Count it again'),
  };

  async function loadSecrets() {
    const all = await allOf((query) =>
      api.get('/challenges/{id}/secrets', { path: { id }, query }),
    );
    secrets = all.map(({ secret }) => [secret].flat().join(' '));
  }

  async function loadNames(round: number) {
    const query = { first_round: round, last_round: round, keep_place: true };
    const games = await allOf((page) =>
      api.get('/challenges/{id}/report', { path: { id }, query: { ...query, ...page } }),
    );
    return games.filter(({ discounted }) => discounted !== 'retried').map(({ name }) => name);
  }

  function effectOn(names: string[]) {
    if (!names.length && challenge.corrections) return t('Nobody has begun it as it now stands.');
    if (!names.length) return t('Nobody has begun this round, so no game is affected.');
    const who = { names: list(names) };
    if (action === 'restore') return t('These players’ games of it count again: {names}.', who);
    if (action === 'void')
      return t('It will count for nobody. These have played it: {names}.', who);
    return t('These players’ games of it stop counting, and they get a fresh go: {names}.', who);
  }

  async function save() {
    const ends_at = needsTime ? deadlineFrom(deadline) : undefined;
    if (needsTime && !ends_at) throw t('Choose until when they have for their fresh go.');
    const body = action === 'correct' ? { secret, ends_at } : { void: action === 'void' };
    const request = { path: { id, n: round }, body, retry: true };
    onchange(await api.patch('/challenges/{id}/rounds/{n}', request));
  }
</script>

<FormDialog title={t('Put a round right')} action={ACTIONS[action]} onsubmit={save} {onclose}>
  <Loader load={loadSecrets}>
    <label class="field">
      {t('Which round')}
      <select bind:value={round}>
        {#each { length: challenge.rounds }, index (index)}
          <option value={index + 1}>
            {number(index + 1)}{secrets[index] ? `. ${secrets[index]}` : ''}
            {challenge.void_rounds.includes(index + 1)
              ? tc('after a round that counts for nobody', '(void)')
              : ''}
          </option>
        {/each}
      </select>
    </label>
    {#if canCorrect}
      <Choice
        label={t('What to do')}
        options={[
          { value: 'correct', text: t('Correct the secret') },
          { value: 'void', text: t('Void the round') },
        ]}
        bind:value={chosen}
      />
    {/if}
    {#if action === 'correct'}
      <TextField
        label={tc('field: the corrected secret', 'As it should be')}
        note={challenge.corrections
          ? t('If you put back an earlier secret, its games count again.')
          : undefined}
        name="secret"
        spellcheck
        required
        bind:value={secret}
      />
    {/if}
    <Loader load={() => loadNames(round)}>
      {#snippet children(names)}
        <p role="status">{sentences(effectOn(names), t('Codes and all other marks stay.'))}</p>
      {/snippet}
    </Loader>
    {#if needsTime}
      <p>{t('The challenge stays closed for everybody else. They have until:')}</p>
      <DeadlineField bind:deadline />
    {/if}
  </Loader>
</FormDialog>
