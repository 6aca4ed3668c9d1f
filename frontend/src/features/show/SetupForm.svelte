<!-- @component A show's options. Every choice is made already, as it was the last time. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Schemas } from '$lib/api/client';
  import type { Group } from '$lib/api/groups';
  import { FOR_CHILDREN } from '$lib/api/packs';
  import { number, t } from '$lib/i18n';
  import { links } from '$lib/links';
  import { navigate } from '$lib/router.svelte';
  import { stored } from '$lib/storage.svelte';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Form from '$lib/ui/Form.svelte';
  import Letters from '$features/lists/Letters.svelte';
  import { List } from '$features/lists/list.svelte';
  import ListStep from '$features/lists/ListStep.svelte';
  import { minutesAndSeconds } from '$features/room/time.svelte';
  import { createShow } from './show.svelte';

  const { packs, pack, group }: { packs: Schemas['Pack'][]; pack?: string; group?: Group } =
    $props();

  const OWN = 'own';
  const usual = { pack: '', rounds: 3, seconds: 0, bonus: true };
  const remembered = stored<typeof usual>('localStorage', 'show-choices');
  const choices = $state(untrack(firstChoices));
  const list = new List('phrases');
  const plainLetters = { extra_keys: '', accents_count: false };

  function firstChoices() {
    const last = { ...usual, ...remembered.get() };
    const wanted = pack ?? (last.pack || (group?.kind === 'class' ? FOR_CHILDREN : ''));
    return { ...last, pack: packs.some(({ id }) => id === wanted) ? wanted : '' };
  }

  async function phrases() {
    if (choices.pack !== OWN) return { pack: choices.pack || null, rounds: choices.rounds };
    const { played } = await list.confirmed('secrets');
    const secrets = played.map(({ text, category, clue }) => ({ text, category, clue }));
    return { secrets, extra_keys: list.letters(plainLetters).extra_keys };
  }

  async function create() {
    const { bonus, seconds } = choices;
    const options = { bonus, seconds: seconds || null, group: group?.id };
    const { id } = await createShow({ ...(await phrases()), ...options });
    remembered.set(choices);
    navigate(links.show(id), { replace: true });
  }
</script>

<Form action={t('Open the lobby')} variant="primary large" onsubmit={create}>
  {#if group}<p class="host centred">
      {t('For {group}, with no names to type.', { group: group.name })}
    </p>{/if}
  <label class="field">
    {t('Phrases')}
    <select name="pack" bind:value={choices.pack}>
      <option value="">{t('The house’s choice')}</option>
      <option value={OWN}>{t('My own, typed here')}</option>
      {#each packs as { id, name, size } (id)}
        <option value={id}>{name} ({number(size)})</option>
      {/each}
    </select>
  </label>
  {#if choices.pack === OWN}
    <ListStep
      {list}
      label={t('Your phrases')}
      name="secrets"
      note={t('One on each line. With a bonus round, the last is for that.')}
    >
      <Letters {list} otherwise={plainLetters} onlyKeys />
    </ListStep>
  {:else}
    <div class="field">
      <span aria-hidden="true">{t('Rounds')}</span>
      <Choice
        label={t('Rounds')}
        options={[1, 2, 3, 5, 8].map((value) => ({ value, text: `${value}` }))}
        bind:value={choices.rounds}
      />
    </div>
  {/if}
  <div class="field">
    <span aria-hidden="true">{t('Time for each move')}</span>
    <Choice
      label={t('Time for each move')}
      options={[0, 15, 30, 60].map((value) => ({
        value,
        text: value ? minutesAndSeconds(value) : t('No clock'),
      }))}
      bind:value={choices.seconds}
    />
  </div>
  <Checkbox
    label={t('A bonus round')}
    note={t('The largest bank plays one more phrase, for 5,000.')}
    bind:checked={choices.bonus}
  />
</Form>
