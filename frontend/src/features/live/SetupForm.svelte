<!-- @component What to play together. Every choice is made already, as it was the last time. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { fetchChallenge, type Challenge } from '$lib/api/challenges';
  import type { Schemas } from '$lib/api/client';
  import { phraseLanguageAmong } from '$lib/api/games';
  import type { Group } from '$lib/api/groups';
  import { listPacksWith } from '$lib/api/packs';
  import { number, rich, t, tc } from '$lib/i18n';
  import Rich from '$lib/i18n/Rich.svelte';
  import { address } from '$lib/router.svelte';
  import { stored } from '$lib/storage.svelte';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Form from '$lib/ui/Form.svelte';
  import GamePicker from '$games/GamePicker.svelte';
  import type { SupportedGame } from '$games/interface';
  import { levelOf, levelOptions } from '$games/levels';
  import PhraseLanguageField from '$games/PhraseLanguageField.svelte';
  import { createLiveGame } from './requests';
  import { minutesAndSeconds } from '$features/room/time.svelte';

  interface Props {
    games: SupportedGame[];
    /** The game whose players come along. */
    follows?: Challenge;
    group?: Group;
    oncreated: (id: string) => void;
  }
  const { games, follows, group, oncreated }: Props = $props();

  interface Choices {
    game?: string;
    level?: string;
    rounds: number;
    /** 0 is no limit. Left out, it is the game's own. */
    seconds?: number;
    pack: string;
    language?: string;
  }

  const remembered = stored<Choices>('localStorage', 'live-choices');
  const choices = $state(untrack(firstChoices));

  function firstChoices(): Choices {
    const last = { rounds: 5, pack: '', ...remembered.get() };
    const pack = address.searchParams.get('pack');
    const withPacks = games.find(({ packs }) => packs)?.game;
    if (pack) return { game: withPacks, rounds: last.rounds, pack };
    if (!follows) return { game: withPacks, ...last };
    const { game, level, rounds, seconds } = follows;
    const language = game === withPacks ? follows.language : last.language;
    return { ...last, game, level, rounds, language, seconds: seconds ?? 0 };
  }

  let showsStandings = $state(false);
  let packs = $state.raw<Schemas['Pack'][]>([]);

  const languages = $derived(games.flatMap((each) => each.languages));
  const language = $derived(phraseLanguageAmong(languages, choices.language));

  async function loadPacks(wanted = language) {
    const found = await listPacksWith(
      untrack(() => choices.pack),
      wanted,
    );
    if (wanted !== language) return;
    packs = found;
    if (!packs.some(({ id }) => id === choices.pack)) choices.pack = '';
  }
  $effect(() => void loadPacks(language).catch(() => {}));

  const game = $derived(games.find(({ game }) => game === choices.game) ?? games[0]!);
  const { level } = $derived(
    levelOf(game, choices.level ?? (group?.kind === 'class' ? 'easy' : undefined)),
  );
  const pack = $derived(game.packs ? packs.find(({ id }) => id === choices.pack) : undefined);
  const seconds = $derived(choices.seconds ?? game.liveSeconds ?? 120);
  const fitting = (rounds: number) => Math.min(rounds, pack?.size ?? Infinity);
  const rounds = $derived(fitting(choices.rounds));

  /** The usual numbers and the present one, which a script may have set. */
  const optionsOf = (values: number[], text: (value: number) => string) =>
    [...new Set(values)]
      .sort((one, other) => (one || Infinity) - (other || Infinity))
      .map((value) => ({ value, text: text(value) }));

  const sayLimit = (seconds: number) =>
    seconds ? minutesAndSeconds(seconds) : tc('no time limit', 'None');

  async function create() {
    const from = address.pathname;
    if (game.packs && choices.pack && !pack) await loadPacks();
    const id = await createLiveGame({
      game: game.game,
      level,
      rounds,
      language,
      seconds: seconds || undefined,
      pack: pack?.id,
      title: pack?.name,
      private: group?.kind === 'class' ? !showsStandings : follows?.private,
      group: group?.id,
      follows: follows?.id,
    }).then(
      ({ id }) => id,
      async (error) => {
        // Another of the host's pages may have got there first.
        const next = follows && (await fetchChallenge(follows.id))?.next;
        return next || Promise.reject(error);
      },
    );
    remembered.set({ ...choices, game: game.game });
    if (address.pathname === from) oncreated(id);
  }
</script>

<div class="setup">
  <Form action={t('Open the lobby')} variant="primary large" onsubmit={create}>
    {#if group}<p class="host centred">
        <Rich
          text={rich('For <bdi>{group}</bdi>, with no names to type.', { group: group.name })}
        />
      </p>{/if}
    <GamePicker
      {games}
      bind:chosen={
        () => game,
        ({ game }) => Object.assign(choices, { game, level: undefined, seconds: undefined })
      }
    />
    <div class="choices">
      {#if game.packs}
        <PhraseLanguageField
          {languages}
          bind:value={
            () => language, (chosen) => Object.assign(choices, { language: chosen, pack: '' })
          }
        />
        <label for="live-pack">{t('Phrases')}</label>
        <select id="live-pack" name="pack" bind:value={choices.pack}>
          <option value="">{t('The house’s choice')}</option>
          {#each packs as { id, name, size } (id)}
            <option value={id}>{name} ({number(size)})</option>
          {/each}
        </select>
      {/if}
      <span aria-hidden="true">{tc('how many rounds a game has', 'Rounds')}</span>
      <Choice
        label={tc('how many rounds a game has', 'Rounds')}
        options={optionsOf([1, 3, 5, 10, 20, rounds].map(fitting), String)}
        bind:value={() => rounds, (chosen) => (choices.rounds = chosen)}
      />
      <span aria-hidden="true">{tc('the time limit of a round', 'Clock')}</span>
      <Choice
        label={t('Clock for each round')}
        options={optionsOf([30, 60, 120, 180, 300, 0, seconds], sayLimit)}
        bind:value={() => seconds, (chosen) => (choices.seconds = chosen)}
      />
      <span aria-hidden="true">{tc('of difficulty', 'Level')}</span>
      <Choice
        label={tc('of difficulty', 'Level')}
        options={levelOptions(game.levels)}
        bind:value={() => level, (chosen) => (choices.level = chosen)}
      />
    </div>
    {#if group?.kind === 'class'}
      <Checkbox
        label={t('Show the standings')}
        note={t('Everybody’s name and points. Otherwise each pupil sees only their own.')}
        bind:checked={showsStandings}
      />
    {/if}
  </Form>
</div>

<style>
  .setup {
    container-type: inline-size;
    width: min(100%, 32rem);
    margin-inline: auto;
  }

  .choices {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-2);
  }

  @container (max-width: 19.5rem) {
    .choices {
      grid-template-columns: minmax(0, 1fr);
      gap: var(--space-1);
    }
  }

  span,
  label {
    font-size: 0.875rem;
    font-weight: 650;
  }

  .choices > :global(.field) {
    display: contents;
    font-size: 0.875rem;
  }

  .choices :global(select) {
    min-height: 2.25rem;
    padding-block: 0;
  }
</style>
