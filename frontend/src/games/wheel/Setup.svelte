<!-- @component Lays out the tiles for nightmare mode. The phrase itself is never sent. -->
<script lang="ts">
  import { phraseLanguageAmong, phraseLanguages, type GameInfo } from '$lib/api/games';
  import { plural, t, tc } from '$lib/i18n';
  import { directionOf, nameOf } from '$lib/i18n/language';
  import TextField from '$lib/ui/TextField.svelte';
  import EraseButton from '../board/EraseButton.svelte';
  import PhraseLanguageField from '../PhraseLanguageField.svelte';
  import { BLANK } from './phrase';
  import Tiles from './Tiles.svelte';

  const { onready }: { onready: (setup: { template: string; language: string }) => void } =
    $props();

  /** What a tile that was added by its button looks like in the field. */
  const TILE = '□';

  let all = $state.raw<GameInfo['languages']>([]);
  phraseLanguages().then((found) => (all = found));
  const languages = $derived(all.filter(({ computer }) => computer));
  let language = $derived(phraseLanguageAmong(languages));
  const wanted = $derived(phraseLanguageAmong(all));
  const direction = $derived(directionOf(language));

  let typed = $state('');
  const template = $derived(
    typed
      .normalize()
      .replace(/\p{L}\p{M}*/gu, BLANK)
      .replaceAll(TILE, BLANK)
      .replace(/\s+/g, ' ')
      .trim(),
  );
  const lengths = $derived(template.split(' ').map((word) => word.split(BLANK).length - 1));

  const newWord = () => (typed = template && `${typed.trimEnd()} `);

  /** Undoes one tap: the break before a new word, or else a tile. */
  const erase = () => (typed = typed.normalize().replace(/(\s+|.)$/u, ''));

  function submit(event: SubmitEvent) {
    event.preventDefault();
    onready({ template, language });
  }
</script>

<form class="stack gap-3" onsubmit={submit}>
  <p>{t('Think of a word or phrase, and lay out a tile for each of its letters.')}</p>
  {#if languages.length}<PhraseLanguageField {languages} bind:value={language} />{/if}
  {#if wanted !== phraseLanguageAmong(languages)}
    <p>
      {t('The computer knows no words in this language: {language}.', { language: nameOf(wanted) })}
    </p>
  {/if}
  <div class="tiles">
    {#if template}<Tiles {template} shape={{ direction, language }} />{/if}
  </div>
  <p class="muted" role="status">
    {template
      ? plural(
          'Letters in {count} word: {lengths}',
          'Letters in {count} words: {lengths}',
          lengths.length,
          { lengths: lengths.join(' + ') },
        )
      : t('No tiles yet')}
  </p>
  <div class="keys">
    <button type="button" class="button" onclick={() => (typed += TILE)}>{t('Add a tile')}</button>
    <button type="button" class="button" onclick={newWord}>
      {tc('button: begin the next word of the phrase', 'New word')}
    </button>
    <EraseButton onclick={erase} />
  </div>
  <TextField
    label={t('Or type it')}
    note={t('No peeking: only the blank tiles leave this page.')}
    autocapitalize="off"
    dir={direction}
    bind:value={typed}
  />
  <button class="button primary" disabled={!template}>
    {tc('button: dare the house to begin guessing', 'Do your worst')}
  </button>
</form>

<style>
  .tiles {
    height: 6.5rem;
    padding: var(--space-2);
    border: 1px dashed var(--line);
    border-radius: var(--radius);
  }

  .muted {
    margin-top: calc(-1 * var(--space-2));
    text-align: center;
  }

  .keys {
    display: grid;
    grid-template-columns: 1fr 1fr auto;
    gap: 0.375rem;
  }

  .keys button {
    padding-inline: var(--space-2);
  }
</style>
