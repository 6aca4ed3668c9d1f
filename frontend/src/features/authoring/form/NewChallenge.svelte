<!-- @component The form: what to play, for whom, and until when. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { api, type Schemas } from '$lib/api/client';
  import { phraseLanguageAmong } from '$lib/api/games';
  import type { Group } from '$lib/api/groups';
  import { t, tc } from '$lib/i18n';
  import { asUser } from '$lib/identity/user';
  import { links } from '$lib/links';
  import { address, navigate } from '$lib/router.svelte';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Form from '$lib/ui/Form.svelte';
  import { secretFieldOf } from '$games/formParts';
  import GamePicker from '$games/GamePicker.svelte';
  import type { SupportedGame } from '$games/interface';
  import { levelName, levelOf, levelOptions } from '$games/levels';
  import PhraseLanguageField from '$games/PhraseLanguageField.svelte';
  import { List } from '$features/lists/list.svelte';
  import { groupOf, isPrivate, sendAudience } from './audience';
  import DeadlineField from './DeadlineField.svelte';
  import { draftKeeper, forgetDraft, maxRounds, SOURCES } from './draft';
  import { linkedDraft, numberedTitle } from './linked';
  import ListField, { secretsOf } from './ListField.svelte';
  import PackField from './PackField.svelte';
  import PrivacyField from './PrivacyField.svelte';
  import Step from './Step.svelte';
  import TitleField from './TitleField.svelte';
  import WhoField from './WhoField.svelte';

  const { games, groups }: { games: SupportedGame[]; groups: Group[] } = $props();

  const draft = $state(untrack(() => linkedDraft(groups)));
  // The draft has the link's choices now. Left in the address, they would undo later ones.
  onMount(() => {
    if (address.search) navigate(address.pathname, { replace: true });
  });

  const keep = draftKeeper();
  $effect(() => keep($state.snapshot(draft)));

  const words = new List('phrases', draft.words);
  const names = new List('names', draft.roster);
  let pack = $state.raw<Schemas['Pack']>();

  const { source } = $derived(draft);
  const group = $derived(groupOf(draft, groups));
  const usualTitle = $derived(group?.id === draft.numbered.group ? draft.numbered.title : '');

  async function numberHomework() {
    const id = group?.kind === 'class' && !usualTitle && group.id;
    if (id) draft.numbered = { group: id, title: await numberedTitle(id) };
  }
  $effect(() => void numberHomework().catch(() => {}));

  const offered = $derived(
    games.filter(({ game, packs }) => {
      if (source === 'secret') return secretFieldOf(game);
      return source === 'drawn' || packs;
    }),
  );
  const game = $derived(offered.find(({ game }) => game === draft.game) ?? offered[0]!);
  const level = $derived(levelOf(game, draft.level));
  $effect(() => void (words.level = source === 'list' ? level.level : ''));
  const language = $derived(phraseLanguageAmong(game.languages, draft.language));
  $effect(() => void (words.language = language));
  const SecretField = $derived(secretFieldOf(game.game));

  const drawing = $derived(source === 'pack' || source === 'drawn');
  const mostRounds = $derived(Math.min(maxRounds(), (source === 'pack' && pack?.size) || Infinity));
  // One's own pack is a week's list. The house's would take a term.
  const usualRounds = $derived(pack?.house ? Math.min(10, mostRounds) : mostRounds);
  const rounds = $derived(
    {
      secret: 1,
      list: words.preview?.size ?? 0,
      pack: draft.packRounds === undefined ? usualRounds : draft.packRounds,
      drawn: draft.drawnRounds,
    }[source],
  );
  // Secrets drawn at random make a game among friends. Several of one's own make homework.
  const hidesStandings = $derived(isPrivate(draft, group, source !== 'drawn' && rounds !== 1));
  const separateNote = $derived.by(() => {
    if (!game.packs)
      return t('Each player’s are drawn for them alone, so nobody can pass the answers on.');
    return (rounds ?? 0) < mostRounds
      ? t('Each player has their own draw from the same phrases, so friends may still share some.')
      : t('With this many rounds, everybody meets the same phrases. Only their order differs.');
  });
  const optionsChosen = $derived([
    t('Level: {level}', { level: levelName(level.level) }),
    hidesStandings ? t('Private standings') : tc('everybody may see them', 'Open standings'),
    drawing && draft.separate && t('Separate secrets'),
  ]);
  const action = $derived.by(() => {
    if (group?.kind === 'friends') return t('Set it for the group');
    if (draft.who !== 'anybody') return t('Set it for the class');
    return rounds === 1 ? t('Get the link') : t('Get the code');
  });

  /** A secret outlasts a change of game or level only if the board is the same. */
  function change(choice: { game?: string; level: string }) {
    const board = () => JSON.stringify([game.game, level.board]);
    const before = board();
    Object.assign(draft, choice);
    if (board() !== before) draft.secret = '';
  }

  async function secrets(): Promise<Partial<Schemas['NewChallenge']>> {
    if (source === 'secret') return { secret: draft.secret };
    if (source === 'list') return secretsOf(words);
    if (source === 'drawn') return { rounds, separate: draft.separate };
    if (!pack) throw t('Choose a pack first.');
    return { rounds, separate: draft.separate, pack: pack.id, title: pack.name };
  }

  async function create() {
    const from = address.pathname;
    const [what] = await Promise.all([secrets(), numberHomework()]);
    const { id } = await sendAudience(draft, names, (audience) => {
      const body = {
        ...what,
        ...audience,
        game: game.game,
        level: level.level,
        language,
        title: draft.title.trim() || usualTitle || what.title,
        private: hidesStandings,
      };
      return asUser(() => api.post('/challenges', { body, form: 'challenge' }));
    });
    forgetDraft();
    if (address.pathname === from) navigate(links.manage(id));
  }
</script>

{#snippet titleField()}
  <TitleField
    placeholder={usualTitle || (source === 'pack' ? pack?.name : '')}
    bind:title={draft.title}
  />
{/snippet}

<section class="panel" aria-label={t('A new challenge')}>
  <Form {action} onsubmit={create}>
    <Step number={1} title={t('What to play')}>
      <Choice
        label={t('Where the secrets come from')}
        options={SOURCES}
        bind:value={draft.source}
      />
      {#if offered.length > 1}
        <GamePicker
          games={offered}
          bind:chosen={() => game, ({ game }) => change({ game, level: '' })}
        />
      {/if}
      {#if game.languages.length}
        <PhraseLanguageField
          languages={game.languages}
          bind:value={
            () => language, (chosen) => Object.assign(draft, { language: chosen, pack: '' })
          }
        />
      {/if}
      {#if source === 'secret'}
        <SecretField {level} bind:secret={draft.secret} />
      {:else if source === 'list'}
        <ListField list={words} />
      {:else if source === 'pack'}
        <PackField
          {language}
          bind:id={draft.pack}
          bind:pack
          onchange={() => (draft.packRounds = undefined)}
        />
      {/if}
      {#if source === 'drawn' || (source === 'pack' && pack)}
        <label class="field">
          {t('How many rounds')}
          <input
            name="rounds"
            type="number"
            min="1"
            max={mostRounds}
            required
            bind:value={
              () => rounds,
              (typed) => (draft[source === 'pack' ? 'packRounds' : 'drawnRounds'] = typed)
            }
          />
          <small>
            {tc('the most rounds allowed', 'Up to {most}.', { most: mostRounds })}
            {source === 'pack'
              ? t('They are drawn in no set order.')
              : t(
                  'I draw them, so you may play too. Play first: the report can show you the answers.',
                )}
          </small>
        </label>
      {/if}
      {#if source !== 'secret'}{@render titleField()}{/if}
    </Step>
    <Step number={2} title={t('For whom')}>
      <WhoField
        bind:who={draft.who}
        bind:group={draft.group}
        {groups}
        {names}
        title={draft.title}
      />
    </Step>
    <Step number={3} title={t('Until when')}><DeadlineField bind:deadline={draft.deadline} /></Step>
    <details>
      <summary>
        {t('More options')}
        <span class="muted">
          {optionsChosen.filter(Boolean).join(' · ')}
        </span>
      </summary>
      <div class="stack">
        <Choice
          label={tc('how hard a game is', 'Level')}
          options={levelOptions(game.levels)}
          bind:value={() => level.level, (level) => change({ level })}
        />
        <PrivacyField bind:isPrivate={() => hidesStandings, (chosen) => (draft.private = chosen)} />
        {#if drawing}
          <Checkbox
            label={t('Separate secrets')}
            note={separateNote}
            bind:checked={draft.separate}
          />
        {/if}
        {#if source === 'secret'}{@render titleField()}{/if}
      </div>
    </details>
  </Form>
</section>

<style>
  section > :global(form) {
    max-width: 34rem;
    margin-inline: auto;
  }

  summary span {
    margin-inline-start: var(--space-2);
    font-weight: 400;
  }

  details > div {
    padding-block: var(--space-2);
  }
</style>
