<!-- @component A show's options. Every choice is made already, as it was the last time. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Schemas } from '$lib/api/client';
  import type { Group } from '$lib/api/groups';
  import { forChildren, listPacksWith } from '$lib/api/packs';
  import { phraseLanguageAmong } from '$lib/api/games';
  import { number, rich, t, tc } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
  import { links } from '$lib/links';
  import { navigate } from '$lib/router.svelte';
  import { stored } from '$lib/storage.svelte';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Form from '$lib/ui/Form.svelte';
  import PhraseLanguageField from '$games/PhraseLanguageField.svelte';
  import Letters from '$features/lists/Letters.svelte';
  import { List } from '$features/lists/list.svelte';
  import ListStep from '$features/lists/ListStep.svelte';
  import { minutesAndSeconds } from '$features/room/time.svelte';
  import { createShow, type Show } from './show.svelte';

  interface Props {
    languages: { tag: string }[];
    pack?: string;
    group?: Group;
    /** The show whose seats come along. */
    follows?: Show;
  }
  const { languages, pack, group, follows }: Props = $props();

  const OWN = 'own';
  const usual = { pack: '', rounds: 3, seconds: 0, bonus: true };
  const remembered = stored<typeof usual & { language: string }>('localStorage', 'show-choices');
  const choices = $state(untrack(firstChoices));
  const list = new List('phrases');
  const plainLetters = { extra_keys: '', accents_count: false };

  function firstChoices() {
    const last = { ...usual, ...remembered.get() };
    const language = phraseLanguageAmong(languages, follows?.language ?? last.language);
    const forClass = group?.kind === 'class' ? forChildren(language) : '';
    return { ...last, language, pack: follows?.chosen ? OWN : (pack ?? (last.pack || forClass)) };
  }

  let packs = $state.raw<Schemas['Pack'][]>([]);

  async function loadPacks(language: string) {
    const found = await listPacksWith(pack ?? '', language);
    if (language !== choices.language) return;
    packs = found;
    if (choices.pack !== OWN && !found.some(({ id }) => id === choices.pack))
      choices.pack =
        choices.pack.endsWith('for-children') &&
        found.some(({ id }) => id === forChildren(language))
          ? forChildren(language)
          : '';
  }
  $effect(() => void (list.language = choices.language));
  $effect(() => void loadPacks(choices.language).catch(() => {}));

  async function phrases() {
    if (choices.pack !== OWN) return { pack: choices.pack || null, rounds: choices.rounds };
    const { played } = await list.confirmed('secrets');
    const secrets = played.map(({ text, category, clue }) => ({ text, category, clue }));
    return { secrets, extra_keys: list.letters(plainLetters).extra_keys };
  }

  async function create() {
    const { bonus, seconds, language } = choices;
    const options = {
      bonus,
      seconds: seconds || null,
      language,
      group: group?.id,
      follows: follows?.id,
    };
    const { id } = await createShow({ ...(await phrases()), ...options });
    remembered.set(choices);
    navigate(links.show(id), { replace: true });
  }
</script>

<Form action={t('Open the lobby')} variant="primary large" onsubmit={create}>
  {#if group}<p class="host centred">
      <Rich text={rich('For <bdi>{group}</bdi>, with no names to type.', { group: group.name })} />
    </p>{/if}
  {#if follows}<p class="host centred">{t('The same people, and nothing to scan.')}</p>{/if}
  <PhraseLanguageField {languages} bind:value={choices.language} />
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
      <span aria-hidden="true">{tc('how many rounds a game has', 'Rounds')}</span>
      <Choice
        label={tc('how many rounds a game has', 'Rounds')}
        options={[1, 2, 3, 5, 8].map((value) => ({ value, text: `${value}` }))}
        bind:value={choices.rounds}
      />
    </div>
  {/if}
  <div class="field">
    <span aria-hidden="true">{t('Time for each move')}</span>
    <Choice
      label={t('Time for each move')}
      options={[0, 20, 40, 60].map((value) => ({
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
