<!-- @component The level of each new game, and who guesses. A choice holds as soon as it is made. -->
<script lang="ts">
  import { phraseLanguageAmong } from '$lib/api/games';
  import { plural, t, tc } from '$lib/i18n';
  import { loadGames } from '$games/all';
  import { chosenLevel, levelOptions } from '$games/levels';
  import PhraseLanguageField from '$games/PhraseLanguageField.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Loader from '$lib/ui/Loader.svelte';
  import { preferences } from '$lib/preferences.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={t('Your new games')} {onclose}>
  <div class="stack gap-1">
    <h3>{t('Who guesses')}</h3>
    <Choice
      label={t('Who guesses')}
      options={[
        { value: 'classic', text: t('I’ll guess') },
        { value: 'nightmare', text: tc('said by the player to the host', 'You guess: nightmare') },
      ]}
      bind:value={preferences.mode}
    />
    <p class="muted">{t('In nightmare mode you keep the secret, and the host guesses.')}</p>
  </div>
  <Loader load={loadGames}>
    {#snippet children(games)}
      {#each games as game (game.game)}
        {const { level, tries, hints, stake, board } = $derived(chosenLevel(game))}
        <div class="stack gap-1">
          <h3>{game.title}</h3>
          <Choice
            label={t('Level of {game}', { game: game.title })}
            options={levelOptions(game.levels)}
            bind:value={() => level, (chosen) => (preferences.levels[game.game] = chosen)}
          />
          <p class="muted" aria-live="polite">
            {game.saySize?.(board) ?? game.view.sayTries(tries)} ·
            {plural('{count} hint', '{count} hints', hints)} ·
            {plural('{n} point', '{n} points', stake)}
          </p>
          {#if game.languages.length}
            <PhraseLanguageField
              languages={game.languages}
              bind:value={
                () => phraseLanguageAmong(game.languages),
                (chosen) => (preferences.phrases = chosen)
              }
            />
          {/if}
        </div>
      {/each}
    {/snippet}
  </Loader>
  <button class="button primary" onclick={onclose}>{tc('button: close a dialog', 'Done')}</button>
</Dialog>

<style>
  h3 {
    font-size: 1rem;
  }

  p {
    line-height: 1.25;
  }
</style>
